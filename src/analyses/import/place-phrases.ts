/** Turns phrases into tags: on the words of a statement, or on lines of their own where there is none. */
import type { TextTag } from '../../formats/tagged-text.ts';
import { Refusal } from '../../refusal.ts';
import { linesOf } from '../../text/follow-span.ts';
import { foldPhrase, type Span } from '../../text/tokens.ts';
import { quoted, wholeNumber } from '../../wording.ts';
import type { Phrase } from './batch.ts';

const LETTER = /[\p{L}\p{M}\p{N}]/u;

/** Counts how often one rater has given one phrase, so that each repeat takes the next occurrence. */
function turnCounter(): (quote: string, rater: string | undefined) => number {
  const turns = new Map<string, number>();
  return (quote, rater) => {
    const key = `${rater}\n${foldPhrase(quote)}`;
    const turn = turns.get(key) ?? 0;
    turns.set(key, turn + 1);
    return turn;
  };
}

/** In any letter case and spacing, with accents composed or not. */
function occurrences(quote: string, text: string): Span[] {
  const spellings = [quote.normalize('NFC'), quote.normalize('NFD')].map((spelling) =>
    spelling.replaceAll(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll(/\s+/g, '\\s+'),
  );
  return Array.from(
    text.matchAll(new RegExp(spellings.join('|'), 'gi')),
    ({ index, 0: words }) => ({
      start: index,
      end: index + words.length,
    }),
  );
}

/** Takes the occurrence nearest to where the file says, or else the next one that is whole words. */
export function tagsInText(phrases: readonly Phrase[], text: string, name: string): TextTag[] {
  const turnOf = turnCounter();
  const isWhole = ({ start, end }: Span) =>
    !LETTER.test((text[start - 1] ?? '') + (text[end] ?? ''));
  return phrases.map(({ quote, near, group, rater, rowNumber }) => {
    const found = occurrences(quote, text);
    const fitting =
      near === undefined
        ? found.filter(isWhole)
        : found.toSorted((a, b) => Math.abs(a.start - near) - Math.abs(b.start - near)).slice(0, 1);
    if (fitting.length > 0)
      return { ...fitting[turnOf(quote, rater) % fitting.length], group, rater };
    throw new Refusal(
      `The phrase ${quoted(quote)} in row ${wholeNumber(rowNumber)} is not in the text of case ${quoted(name)}. Spell it as the text does, or remove the row.`,
    );
  });
}

/** Adds a line to `old` for each phrase that it lacks. A cell of several lines holds several phrases. */
export function tagsOnLines(
  phrases: readonly Phrase[],
  old: string,
): { content: string; tags: TextTag[] } {
  const turnOf = turnCounter();
  const lines = new Map<string, Span[]>();
  const linesWith = (quote: string) => {
    const key = foldPhrase(quote);
    return lines.get(key) ?? lines.set(key, []).get(key)!;
  };
  for (const line of linesOf(old)) linesWith(old.slice(line.start, line.end)).push(line);
  let content = old;
  const tags = phrases.flatMap(({ quote: cell, group, rater }) =>
    linesOf(cell).map(({ start, end }) => {
      const quote = cell.slice(start, end);
      const [spans, turn] = [linesWith(quote), turnOf(quote, rater)];
      if (turn === spans.length) {
        content += content ? `\n${quote}` : quote;
        spans.push({ start: content.length - quote.length, end: content.length });
      }
      return { ...spans[turn], group, rater };
    }),
  );
  return { content, tags };
}
