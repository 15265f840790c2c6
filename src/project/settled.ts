/** The one answer that counts for a case, however many raters have read it. */
import { inOrder } from './order.ts';
import type { Project } from './project.ts';
import type { Case } from './records/cases.ts';
import { keyOf } from './records/kind.ts';
import type { Tag } from './records/tags.ts';
import type { Kind } from './schema.ts';

/** The kinds that `settledClass` and `settledTags` read, for `derived`. */
export const LABEL_KINDS: readonly Kind[] = ['labels', 'settledLabels', 'raters'];
export const TAG_KINDS: readonly Kind[] = ['tags', 'cases', 'raters'];

/** Raters differ, and nobody has settled it. */
export const UNSETTLED = Symbol('unsettled');

/** The settled class, else the class that all raters gave. Null when nobody has labelled the case. */
export function settledClass(
  project: Project,
  caseId: string,
  set: string,
): string | null | typeof UNSETTLED {
  const settled = project.settledLabels.size > 0 && project.settledLabels.get(keyOf(caseId, set));
  if (settled) return settled.class;
  let given: string | null = null;
  for (const label of project.labels.by('case', caseId)) {
    if (label.set !== set) continue;
    if (given !== null && given !== label.class) return UNSETTLED;
    given = label.class;
  }
  return given;
}

/** Every rater's tags on the case's current text, in reading order. */
export function currentTags(project: Project, record: Case): Tag[] {
  return project.tags
    .by('case', record.id)
    .filter((tag) => tag.text === record.text)
    .sort((a, b) => a.start - b.start || b.end - a.end || (a.id < b.id ? -1 : 1));
}

/** The tags of the first rater who tagged the case, so that no phrase counts twice. */
export function settledTags(project: Project, record: Case): Tag[] {
  const tags = currentTags(project, record);
  const raters = new Set(tags.map((tag) => tag.rater));
  if (raters.size < 2) return tags;
  const [first] = inOrder([...raters].map((rater) => project.raters.require(rater)));
  return tags.filter((tag) => tag.rater === first.id);
}

/** Someone has tagged the case or marked it done. An unread case is not a case with no phrases. */
export function isRead(project: Project, record: Case): boolean {
  return (
    project.tags.by('case', record.id).some((tag) => tag.text === record.text) ||
    project.readings.by('case', record.id).some((reading) => reading.status === 'done')
  );
}
