/** New versions of a case's text. A tag that cannot follow its words stays on the old version, for review. */
import { Refusal } from '../../refusal.ts';
import { followLines, followWords, type Follower } from '../../text/follow-span.ts';
import type { Edit } from '../edit.ts';
import type { Case } from '../records/cases.ts';
import { followCodes } from './codes.ts';
import { caseShowing, wordsAt } from './tags.ts';

export interface Replacement {
  /** The case as it now is. */
  record: Case;
  /** How many tags, of all raters, moved to the new text, and how many wait for review. */
  moved: number;
  left: number;
}

export function putVersion(
  edit: Edit,
  old: Case,
  content: string,
  phrasesOnly: boolean,
  follow: Follower,
): Replacement {
  const { id: text } = edit.add('texts', { case: old.id, content, phrasesOnly });
  const result = { record: edit.update('cases', old.id, { text }), moved: 0, left: 0 };
  for (const tag of edit.project.tags.by('case', old.id)) {
    if (tag.text !== old.text) continue;
    const span = follow(tag);
    if (span) edit.update('tags', tag.id, wordsAt(edit, result.record, span));
    result[span ? 'moved' : 'left']++;
  }
  for (const rejection of edit.project.rejections.by('case', old.id)) {
    const span = rejection.text === old.text && follow(rejection);
    if (span) edit.update('rejections', rejection.id, { text, ...span });
    else edit.remove('rejections', rejection.id);
  }
  followCodes(edit, old, content, follow);
  return result;
}

/** Gives a case another text. Nothing is written if it is the same. */
export function replaceText(
  edit: Edit,
  record: Case,
  content: string,
  phrasesOnly = false,
): Replacement {
  const old =
    record.text === null
      ? { content: '', phrasesOnly: false }
      : edit.project.texts.require(record.text);
  if (old.content === content && old.phrasesOnly === phrasesOnly)
    return { record, moved: 0, left: 0 };
  const follower = old.phrasesOnly && phrasesOnly ? followLines : followWords;
  let follow: Follower | undefined;
  return putVersion(edit, record, content, phrasesOnly, (span) =>
    (follow ??= follower(old.content, content))(span),
  );
}

/** `text` is the version that the user set out to correct. */
export function correctText(
  edit: Edit,
  { content, ...shown }: { case: string; text: string | null; content: string },
): void {
  edit.describe('Correct a case’s text');
  if (!content.trim())
    throw new Refusal('The text is empty. To remove the case, delete it under Cases.');
  replaceText(edit, caseShowing(edit, shown), content);
}
