/** The one answer that counts for a case, however many raters have read it. */
import { byCase } from './by-case.ts';
import { inOrder } from './order.ts';
import type { Project } from './project.ts';
import type { Case } from './records/cases.ts';
import { keyOf } from './records/kind.ts';
import type { Tag } from './records/tags.ts';
import type { Kind } from './schema.ts';

/** The kinds that `settledClass` and `settledTags` read, for `derived`. */
export const LABEL_KINDS: readonly Kind[] = ['labels', 'settledLabels', 'raters'];
export const TAG_KINDS: readonly Kind[] = ['tags', 'cases', 'raters', 'settledTags'];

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

/** `settledClass` for each of `orderedCases`. */
export const settledClasses = byCase(LABEL_KINDS, (project, { id }, set: string) =>
  settledClass(project, id, set),
);

/** Every rater's tags on the case's current text, in reading order. */
export function currentTags(project: Project, record: Case): Tag[] {
  return project.tags
    .by('case', record.id)
    .filter((tag) => tag.text === record.text)
    .sort((a, b) => a.start - b.start || b.end - a.end || (a.id < b.id ? -1 : 1));
}

/**
 * Those of a case's `tags` that its settlement keeps, with any that the settler has added since. Null
 * when there is none, or when a later change to other tags has reopened it.
 */
export function tagsAsSettled(project: Project, caseId: string, tags: Tag[]): Tag[] | null {
  const settled = project.settledTags.get(caseId);
  if (!settled) return null;
  const [kept, dropped] = [new Set(settled.kept), new Set(settled.dropped)];
  const counting = tags.filter(({ id }) => !dropped.has(id));
  const stands =
    counting.length + dropped.size === tags.length &&
    counting.every(({ id, rater }) => kept.has(id) || rater === settled.rater);
  return stands ? counting : null;
}

/** The settled tags, else those of the first rater who tagged the case, so that no phrase counts twice. */
export function settledTags(project: Project, record: Case): Tag[] {
  const tags = currentTags(project, record);
  const settled = tagsAsSettled(project, record.id, tags);
  if (settled) return settled;
  if (tags.every(({ rater }) => rater === tags[0].rater)) return tags;
  const raters = new Set(tags.map((tag) => tag.rater));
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
