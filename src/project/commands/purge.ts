import type { Edit } from '../edit.ts';
import { peopleOf, withoutLinkedRows } from '../linked-rows.ts';
import { collectionOf, type Project } from '../project.ts';
import type { Learning } from '../records/learned.ts';
import { KIND_NAMES, KINDS, type Kind } from '../schema.ts';
import { withoutStrayCells } from '../stray-cells.ts';
import { deleteCases } from './cases.ts';
import { removeStrayMarks } from './claim-marks.ts';

type Learned = { id: string };

const learningOf = (kind: Kind) => (KINDS[kind] as { learning?: Learning<Learned> }).learning;

/** The records that were learned from `purged`, or from a case deleted earlier. */
function learnedFrom(project: Project, purged: Set<string>) {
  function isTainted(kind: Kind, record: Learned | undefined): boolean {
    if (!record) return true;
    const { cases, partOf } = learningOf(kind)!;
    if (partOf) {
      const [whole, id] = partOf(record) as [Kind, string];
      return isTainted(whole, collectionOf(project, whole).get(id));
    }
    if (!cases) return true;
    for (const id of cases(record)) if (purged.has(id) || !project.cases.get(id)) return true;
    return false;
  }
  return KIND_NAMES.filter(learningOf).map((kind) => ({
    kind,
    records: [...collectionOf(project, kind).values()].filter((record) => isTainted(kind, record)),
  }));
}

/** What purging these cases would remove. */
export function purgeScope(project: Project, { cases }: { cases: string[] }) {
  const present = cases.flatMap((id) => project.cases.get(id) ?? []);
  const total = (count: (id: string) => number) => cases.reduce((sum, id) => sum + count(id), 0);
  const notesOf = (id: string) => project.readings.by('case', id).filter(({ note }) => note);
  return {
    cases: present.length,
    firstNames: present.slice(0, 5).map(({ name }) => name),
    texts: total((id) => project.texts.count('case', id)),
    tags: total((id) => project.tags.count('case', id)),
    labels: total((id) => project.labels.count('case', id)),
    codes: total(
      (id) => project.codings.by('case', id).flatMap(({ confirmed }) => confirmed).length,
    ),
    notes: total((id) => notesOf(id).length),
    linkedRows: withoutLinkedRows(project, peopleOf(project, new Set(cases))).rows,
    learned: learnedFrom(project, new Set(cases)).flatMap(({ kind, records }) => {
      const { noun } = learningOf(kind)!;
      return noun && records.length > 0 ? { noun, count: records.length } : [];
    }),
  };
}

/** The records' half of a purge. The caller drops the undo history and rewrites the store. */
export function purgeCases(edit: Edit, { cases }: { cases: string[] }): void {
  edit.describe(cases.length === 1 ? 'Purge a case' : 'Purge cases', { undoable: false });
  for (const { kind, records } of learnedFrom(edit.project, new Set(cases))) {
    for (const { id } of records) edit.remove(kind, id);
  }
  const people = peopleOf(edit.project, new Set(cases));
  for (const chunk of withoutLinkedRows(edit.project, people).chunks)
    edit.put('linkedChunks', chunk);
  removeStrayMarks(edit);
  deleteCases(edit, { cases });
  for (const chunk of withoutStrayCells(edit.project)) edit.put('chunks', chunk);
}
