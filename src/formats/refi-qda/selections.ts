/** Tools that write REFI-QDA count characters in different ways. This finds which, and checks the result. */
import { Refusal } from '../../refusal.ts';
import type { Span } from '../../text/tokens.ts';
import { quoted } from '../../wording.ts';
import { offsetsIn } from '../code-points.ts';

export interface Selection extends Span {
  /** Some tools write the selected words here, some their beginning, and some a title or nothing. */
  name: string;
}

/** From a position in the file to one in the text. */
type Counting = (text: string) => (position: number) => number;

const inUnits: Counting = () => (position) => position;
const inCodePoints: Counting = (text) => offsetsIn(text).toUnits;
/** Code points, with CRLF as one. */
const inLines: Counting = (text) => {
  const starts = Array.from(text.matchAll(/\r\n|./gsu), ({ index }) => index);
  return (position) => starts[position] ?? text.length + position - starts.length;
};

/** Compared by letters and digits alone, as tools change the spacing and add an ellipsis. */
const letters = (text: string) => text.replaceAll(/[^\p{L}\p{N}]/gu, '');

/**
 * The spans of one text's selections. The standard counts code points and NVivo UTF-16 units. Where the
 * names quote the text they settle the counting, and a selection that misses its quote is refused.
 */
export function spansOf(
  text: string,
  selections: Selection[],
  origin: string,
  place: string,
): Span[] {
  if (selections.length === 0) return [];
  const [whole, quotes] = [letters(text), selections.map(({ name }) => letters(name))];
  const quoting = quotes.filter((quote) => quote !== '');
  const areQuotes = quoting.every((quote) => whole.includes(quote));
  const countings = /nvivo/i.test(origin)
    ? [inUnits, inCodePoints]
    : [inCodePoints, inUnits, inLines];

  let firstMiss: Selection | undefined;
  for (const counting of areQuotes && quoting.length > 0 ? countings : countings.slice(0, 1)) {
    const convert = counting(text);
    const spans = selections.map(({ start, end }) => ({
      start: convert(start),
      end: convert(end),
    }));
    const miss = spans.findIndex(
      ({ start, end }, index) =>
        !(start >= 0 && start < end && end <= text.length) ||
        (areQuotes && !letters(text.slice(start, end)).startsWith(quotes[index])),
    );
    if (miss < 0) return spans;
    firstMiss ??= selections[miss];
  }
  const { name, start, end } = firstMiss!;
  throw new Refusal(
    `${place} has a selection at ${start}–${end} that ${name ? `is not on its words, ${quoted(name)}` : 'is no part of its text'}. Mend it, and export the project again.`,
  );
}
