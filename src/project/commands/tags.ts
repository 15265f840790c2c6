import { Refusal } from '../../refusal.ts';
import { sameSpan } from '../../text/selection.ts';
import type { Span } from '../../text/tokens.ts';
import { quoted } from '../../wording.ts';
import { textOf } from '../case-values.ts';
import type { Edit } from '../edit.ts';
import type { Case } from '../records/cases.ts';
import { keyOf } from '../records/kind.ts';
import type { Reading, Tag } from '../records/tags.ts';
import { addGroup } from './groups.ts';

export type NewTag = Pick<Tag, 'start' | 'end' | 'group' | 'origin'> & { rater?: string };

/** A tag's place in the case's current text. Every quote is made here, so it is the text's slice. */
export function wordsAt(
  edit: Edit,
  record: Case,
  { start, end }: Span,
): Pick<Tag, 'text' | 'start' | 'end' | 'quote'> {
  const content = textOf(edit.project, record);
  if (record.text === null || !(start >= 0 && start < end && end <= content.length)) {
    throw new Refusal(
      `A tag at ${start}–${end} lies outside the text of case ${quoted(record.name)}. Check its offsets.`,
    );
  }
  return { text: record.text, start, end, quote: content.slice(start, end) };
}

/** Adds a tag to the case's current text. */
export function putTag(
  edit: Edit,
  record: Case,
  { start, end, group, origin, rater = edit.rater }: NewTag,
): Tag {
  const words = wordsAt(edit, record, { start, end });
  if (group !== null) edit.project.groups.require(group);
  return edit.add('tags', { case: record.id, ...words, group, rater, origin });
}

/** A group, none yet, or a group to be created under this name in the same step. */
export type GroupChoice = string | null | { name: string };

function groupOf(edit: Edit, choice: GroupChoice): string | null {
  if (choice === null) return null;
  return typeof choice === 'string'
    ? edit.project.groups.require(choice).id
    : addGroup(edit, choice);
}

/** Words of one version of a case's text. */
export interface Passage extends Span {
  case: string;
  text: string;
}

/** The case, provided that `text` is still its current version: offsets mean nothing in another. */
export function caseShowing(
  edit: Edit,
  { case: id, text }: { case: string; text: string | null },
): Case {
  const record = edit.project.cases.require(id);
  if (record.text !== text) throw new Refusal('The text of this case has just changed. Try again.');
  return record;
}

function twinsOf(edit: Edit, tag: Passage & { rater: string }): Tag[] {
  return edit.project.tags
    .by('case', tag.case)
    .filter(
      (other) => other.text === tag.text && other.rater === tag.rater && sameSpan(other, tag),
    );
}

/** Returns the tag's id. The same words are never in one group twice, nor both grouped and waiting. */
export function addTag(
  edit: Edit,
  {
    group: choice,
    origin = 'typed',
    ...passage
  }: Passage & { group: GroupChoice; origin?: Tag['origin'] },
): string {
  edit.describe(origin === 'accepted' ? 'Accept a suggestion' : 'Tag a phrase');
  const record = caseShowing(edit, passage);
  const group = groupOf(edit, choice);
  for (const rejection of edit.project.rejections.by('case', record.id)) {
    if (rejection.rater === edit.rater && sameSpan(rejection, passage))
      edit.remove('rejections', rejection.id);
  }
  const twins = twinsOf(edit, { ...passage, rater: edit.rater });
  const twin =
    twins.find((tag) => tag.group === group) ??
    twins.find((tag) => tag.group === null || group === null);
  if (twin) return edit.update('tags', twin.id, { group: group ?? twin.group }).id;
  return putTag(edit, record, { start: passage.start, end: passage.end, group, origin }).id;
}

/** A changed tag absorbs any other that it now equals. */
function absorbTwins(edit: Edit, tag: Tag): void {
  for (const twin of twinsOf(edit, tag)) {
    if (twin.id !== tag.id && twin.group === tag.group) edit.remove('tags', twin.id);
  }
}

export function regroupTag(edit: Edit, { id, group }: { id: string; group: GroupChoice }): void {
  edit.describe('Change a tag’s group');
  absorbTwins(edit, edit.update('tags', id, { group: groupOf(edit, group) }));
}

/** Moves a tag's edges, or puts a tag from an earlier version of the text on the current one. */
export function placeTag(
  edit: Edit,
  { id, text, start, end }: Omit<Passage, 'case'> & { id: string },
): void {
  edit.describe('Move a tag');
  const record = caseShowing(edit, { case: edit.project.tags.require(id).case, text });
  absorbTwins(edit, edit.update('tags', id, wordsAt(edit, record, { start, end })));
}

export function deleteTag(edit: Edit, { id }: { id: string }): void {
  edit.describe('Delete a tag');
  edit.remove('tags', id);
}

export function rejectSuggestion(edit: Edit, { case: id, text, start, end }: Passage): void {
  edit.describe('Reject a suggestion');
  caseShowing(edit, { case: id, text });
  edit.add('rejections', { case: id, text, start, end, rater: edit.rater });
}

/** Sets the rater's note on a case, or marks it done or unsure. */
export function markCase(
  edit: Edit,
  { case: caseId, ...values }: Pick<Reading, 'case'> & Partial<Pick<Reading, 'status' | 'note'>>,
): void {
  edit.describe(values.note === undefined ? 'Mark a case' : 'Write a note');
  const { rater, project } = edit;
  project.cases.require(caseId);
  const id = keyOf(caseId, rater);
  const before = project.readings.get(id);
  const after = { id, case: caseId, rater, status: null, note: '', ...before, ...values };
  if (after.status === null && after.note === '') edit.remove('readings', id);
  else if (before) edit.update('readings', id, values);
  else edit.put('readings', after);
}
