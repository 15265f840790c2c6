/** Where raters differ, and settling it. Every rater's own labels and tags stay as they are. */
import { byCase } from '../../project/by-case.ts';
import { textOf } from '../../project/case-values.ts';
import { caseShowing } from '../../project/commands/tags.ts';
import type { Edit } from '../../project/edit.ts';
import { classesOf, orderedCases, orderedLabelSets, orderedRaters } from '../../project/order.ts';
import type { Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { keyOf } from '../../project/records/kind.ts';
import { currentTags, LABEL_KINDS, TAG_KINDS, tagsAsSettled } from '../../project/settled.ts';
import { stretchesOf, tagsByReader } from './tag-differences.ts';

function labelDifferences(project: Project, record: Case) {
  const labels = project.labels.by('case', record.id);
  return orderedLabelSets(project).flatMap(({ id, name }) => {
    const given = labels.filter(({ set }) => set === id);
    if (given.every((label) => label.class === given[0].class)) return [];
    return [
      {
        set: id,
        name,
        given,
        settled: project.settledLabels.get(keyOf(record.id, id))?.class ?? null,
      },
    ];
  });
}

function tagDifferences(project: Project, record: Case) {
  const stretches = stretchesOf(project, record).filter(({ isAgreed }) => !isAgreed);
  const settled =
    stretches.length > 0 ? tagsAsSettled(project, record.id, currentTags(project, record)) : [];
  return { stretches, settled };
}

/** How many of a case's differences are still open. Null where the raters do not differ. */
const openDifferences = byCase(
  [...LABEL_KINDS, ...TAG_KINDS, 'readings', 'labelSets'],
  (project, record) => {
    const labels = labelDifferences(project, record);
    const { stretches, settled } = tagDifferences(project, record);
    if (labels.length + stretches.length === 0) return null;
    return labels.filter((label) => !label.settled).length + (settled ? 0 : stretches.length);
  },
);

/** The cases on which raters differ, with how many differences are still open. */
export function differingCases(project: Project) {
  if (project.raters.size < 2) return [];
  const cases = orderedCases(project);
  return openDifferences(project).flatMap((open, at) =>
    open === null ? [] : { id: cases[at].id, name: cases[at].name, open },
  );
}

export function caseDifferences(project: Project, { id }: { id: string }) {
  const record = project.cases.get(id);
  if (!record) return null;
  const labels = labelDifferences(project, record);
  const { stretches, settled } = tagDifferences(project, record);
  const byReader = tagsByReader(project, record);
  const raters = orderedRaters(project).map(({ id: rater, name }) => ({
    id: rater,
    name,
    tags: byReader.get(rater),
    note: project.readings.get(keyOf(id, rater))?.note ?? '',
  }));
  return {
    id,
    name: record.name,
    text: record.text,
    content: textOf(project, record),
    raters: raters.filter(
      (rater) =>
        rater.tags || labels.some(({ given }) => given.some((label) => label.rater === rater.id)),
    ),
    labels: labels.map((label) => ({ ...label, classes: classesOf(project, label.set) })),
    stretches: stretches.map((stretch) => {
      const counting = settled?.filter(
        ({ start, end }) => start < stretch.end && end > stretch.start,
      );
      const untagged = stretch.versions.find(({ tags }) => tags.length === 0)?.rater ?? null;
      return { ...stretch, settled: counting && (counting.at(0)?.rater ?? untagged) };
    }),
  };
}

export interface Settlement {
  case: string;
  text: string | null;
  /** The agreed class, by label set. */
  classes: Record<string, string>;
  /** By the start of each differing stretch: whose version counts, or null for nobody's. */
  versions?: Record<number, string | null>;
}

export function settleCase(edit: Edit, { classes, versions, ...shown }: Settlement): void {
  edit.describe('Settle a difference');
  const { project, rater } = edit;
  const record = caseShowing(edit, shown);
  for (const [set, chosen] of Object.entries(classes)) {
    const values = { case: record.id, set, class: project.classes.require(chosen).id, rater };
    edit.put('settledLabels', { id: keyOf(record.id, set), ...values });
  }
  if (!versions) return;
  const kept = stretchesOf(project, record).flatMap((stretch) => {
    const chosen = stretch.isAgreed
      ? stretch.versions[0]
      : stretch.versions.find((version) => version.rater === versions[stretch.start]);
    return chosen?.tags.map(({ id }) => id) ?? [];
  });
  const dropped = currentTags(project, record)
    .map(({ id }) => id)
    .filter((id) => !kept.includes(id));
  edit.put('settledTags', { id: record.id, case: record.id, kept, dropped, rater });
}
