/** Cases that are typed in, and the phrases of those that have no statement: one tagged phrase a line. */
import { Refusal } from '../../refusal.ts';
import { followWords, linesOf } from '../../text/follow-span.ts';
import { sameSpan } from '../../text/selection.ts';
import type { Span } from '../../text/tokens.ts';
import { textOf } from '../case-values.ts';
import type { Edit } from '../edit.ts';
import { knownGroupOf } from '../known-phrases.ts';
import { nextPosition } from '../order.ts';
import type { Case } from '../records/cases.ts';
import { putCase } from './cases.ts';
import { caseShowing, putTag } from './tags.ts';
import { putVersion } from './texts.ts';

function tidyLines(typed: string): string {
  return linesOf(typed)
    .map(({ start, end }) => typed.slice(start, end))
    .join('\n');
}

/** Tags each line of `phrases`, which lie at `offset` of the case's text. */
function tagLines(edit: Edit, record: Case, phrases: string, offset: number): void {
  for (const { start, end } of linesOf(phrases)) {
    const group = knownGroupOf(edit.project, phrases.slice(start, end));
    putTag(edit, record, { start: start + offset, end: end + offset, group, origin: 'typed' });
  }
}

export interface TypedCase {
  name: string;
  date: string | null;
  content: string;
  phrasesOnly: boolean;
}

export function addCase(
  edit: Edit,
  { name, date, content: typed, phrasesOnly }: TypedCase,
): string {
  edit.describe('Add a case');
  if (!name.trim()) throw new Refusal('Give the case an id.');
  if (!phrasesOnly && !typed.trim()) throw new Refusal('Type or paste the case’s text.');
  const content = phrasesOnly ? tidyLines(typed) : typed;
  const position = nextPosition(edit.project.cases.values());
  const record = putCase(edit, { name: name.trim(), position, date, content, phrasesOnly });
  if (phrasesOnly) tagLines(edit, record, content, 0);
  return record.id;
}

function requirePhrasesOnly(edit: Edit, { text }: Case): void {
  if (text !== null && !edit.project.texts.require(text).phrasesOnly)
    throw new Refusal('This case has a full text. Select its phrases there.');
}

/** Adds one phrase for each typed line. A phrase that has been grouped before takes its group. */
export function addPhrases(
  edit: Edit,
  { case: id, phrases }: { case: string; phrases: string },
): void {
  edit.describe('Add a phrase');
  const record = edit.project.cases.require(id);
  requirePhrasesOnly(edit, record);
  const added = tidyLines(phrases);
  if (!added) return;
  const old = textOf(edit.project, record);
  const kept = old && `${old}\n`;
  const now = putVersion(edit, record, kept + added, true, ({ start, end }) => ({ start, end }));
  tagLines(edit, now.record, added, kept.length);
}

/** Rewrites the phrase on `line`, which keeps its group; an empty `phrase` removes it and its tags. */
export function correctPhrase(
  edit: Edit,
  { line, phrase: typed, ...shown }: { case: string; text: string; line: Span; phrase: string },
): void {
  const phrase = typed.replaceAll(/\s*[\r\n]\s*/g, ' ').trim();
  edit.describe(phrase ? 'Correct a phrase' : 'Remove a phrase');
  const record = caseShowing(edit, shown);
  requirePhrasesOnly(edit, record);
  const old = textOf(edit.project, record);
  if (old.slice(line.start, line.end) === phrase) return;
  const after = phrase ? old.slice(line.end) : old.slice(line.end).trimStart();
  const before = old.slice(0, line.start);
  const content = phrase || after ? before + phrase + after : before.trimEnd();
  const shift = content.length - old.length;
  for (const tag of edit.project.tags.by('case', record.id)) {
    if (tag.text !== record.text || tag.start < line.start || tag.end > line.end) continue;
    if (!phrase) edit.remove('tags', tag.id);
    else if (tag.group === null && tag.rater === edit.rater && sameSpan(tag, line))
      edit.update('tags', tag.id, { group: knownGroupOf(edit.project, phrase) });
  }
  putVersion(edit, record, content, true, ({ start, end }) => {
    if (end <= line.start) return { start, end };
    if (start >= line.end) return { start: start + shift, end: end + shift };
    if (!phrase) return null;
    if (sameSpan({ start, end }, line)) return { start, end: end + shift };
    return followWords(old, content)({ start, end });
  });
}
