import { Refusal } from '../refusal.ts';
import type { Span } from '../text/tokens.ts';
import { quoted } from '../wording.ts';
import { offsetsIn } from './code-points.ts';

/** Formats write a quote's line breaks as spaces or as `\n`, and may trim it. */
const comparable = (quote: string) => quote.replaceAll(/(\s|\\[rn])+/g, ' ').trim();

/** The offset in a text, for one that counted each CRLF as one character. */
function withReturns(text: string, offset: number): number {
  let moved = offset;
  for (const { index } of text.matchAll(/\r\n/g)) {
    if (index >= moved) break;
    moved++;
  }
  return moved;
}

export type RangeFinder = (given: Span, quote: string, place: string) => Span;

/**
 * Gives the UTF-16 range of a tag whose words are known. Offsets should be code points, but tools
 * also count UTF-16 units, or a CRLF as one. The first count that yields the quote is taken, and
 * the tag is refused if none does.
 */
export function quotedRanges(text: string): RangeFinder {
  const { toUnits } = offsetsIn(text);
  const counts = [
    toUnits,
    (offset: number) => offset,
    (offset: number) => withReturns(text, offsetsIn(text.replaceAll('\r\n', '\n')).toUnits(offset)),
    (offset: number) => withReturns(text, offset),
  ];
  return (given, quote, place) => {
    for (const count of counts) {
      const [start, end] = [count(given.start), count(given.end)];
      const isInside = start >= 0 && start < end && end <= text.length;
      if (isInside && comparable(text.slice(start, end)) === comparable(quote))
        return { start, end };
    }
    const found = text.slice(toUnits(given.start), toUnits(given.end));
    throw new Refusal(
      `${place} tags ${quoted(quote)} at ${given.start}–${given.end}, but the text there is ${quoted(found)}. Export the tags again with the text that they were made on.`,
    );
  };
}
