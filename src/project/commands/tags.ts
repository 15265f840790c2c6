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

export type NewTag = Pick<Tag, 'start' | 'end' | 'group' | 'origin'> & {
  id?: string;
  rater?: string;
};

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
  id = edit.world.newId(),
): Tag {
  const { text, quote } = wordsAt(edit, record, { start, end });
  if (group !== null) edit.project.groups.require(group);
  return edit.put('tags', { id, case: record.id, text, start, end, quote, group, rater, origin });
}

/** A group, none yet, or a group to be created under this name in the same step. */
export type GroupChoice = string | null | { name: string };

export function chosenGroup(edit: Edit, choice: GroupChoice): string | null {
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

/** An earlier tag on the same words gives way if it is in the same group or in none. */
export function addTag(
  edit: Edit,
  { group, origin, ...passage }: Passage & { group: GroupChoice; origin: Tag['origin'] },
  id?: string,
): void {
  const { start, end } = passage;
  const tag = putTag(
    edit,
    caseShowing(edit, passage),
    { start, end, group: chosenGroup(edit, group), origin },
    id,
  );
  absorbTwins(edit, tag);
  for (const rejection of edit.project.rejections.by('case', tag.case)) {
    if (rejection.rater === tag.rater && sameSpan(rejection, tag))
      edit.remove('rejections', rejection.id);
  }
}

/** The page names each new tag, so that it can paint and adjust it before the command has run. */
export function addTags(
  edit: Edit,
  {
    tags,
    ...shared
  }: Omit<Passage, keyof Span> & {
    tags: (Span & { id: string; group: GroupChoice })[];
    origin: Tag['origin'];
  },
): void {
  const accepting = tags.length === 1 ? 'Accept a suggestion' : 'Accept suggestions';
  edit.describe(shared.origin === 'accepted' ? accepting : 'Tag a phrase');
  for (const { id, ...tag } of tags) addTag(edit, { ...shared, ...tag }, id);
}

function absorbTwins(edit: Edit, tag: Tag): void {
  for (const other of edit.project.tags.by('case', tag.case)) {
    const isTwin =
      other.id !== tag.id &&
      sameSpan(other, tag) &&
      other.text === tag.text &&
      other.rater === tag.rater;
    if (isTwin && (other.group === tag.group || other.group === null))
      edit.remove('tags', other.id);
  }
}

export function regroupTag(edit: Edit, { id, group }: { id: string; group: GroupChoice }): void {
  edit.describe('Change a tag’s group');
  absorbTwins(edit, edit.update('tags', id, { group: chosenGroup(edit, group) }));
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
