/** Selections that keep to whole words. */
import { tokenise, type Span, type Token } from './tokens.ts';

/** The position of the first of ordered, separate spans that ends after `offset`, or their number. */
export function firstEndingAfter(spans: readonly Span[], offset: number): number {
  let low = 0;
  for (let high = spans.length; low < high;) {
    const middle = (low + high) >> 1;
    if (spans[middle].end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The positions of the tokens that a span touches, as a half-open range. */
export function tokensTouched(
  tokens: readonly Span[],
  { start, end }: Span,
): { from: number; to: number } {
  const last = firstEndingAfter(tokens, end);
  return { from: firstEndingAfter(tokens, start), to: tokens[last]?.start < end ? last + 1 : last };
}

export function overlap(first: Span, second: Span): boolean {
  return first.start < second.end && second.start < first.end;
}

export function sameSpan(first: Span, second: Span): boolean {
  return first.start === second.start && first.end === second.end;
}

const graphemes = new Intl.Segmenter();

/** Tokens, except that the signs of one visible character, such as a flag, stay together. */
export function selectableTokens(text: string): Token[] {
  const tokens: Token[] = [];
  for (const token of tokenise(text)) {
    const last = tokens.at(-1);
    const mayJoin = last?.end === token.start && text.charCodeAt(token.start) >= 0x300;
    const at = mayJoin ? token.start - last.start : 0;
    if (mayJoin && graphemes.segment(text.slice(last.start, token.end)).containing(at)!.index < at)
      last.end = token.end;
    else tokens.push(token);
  }
  return tokens;
}

/**
 * Widens a span to whole words, and drops the spaces, stops and commas that a hand sweeps up at its
 * ends. An empty span becomes the word that it lies in. Null when no token is touched.
 */
export function snapToWords(text: string, tokens: readonly Token[], span: Span): Span | null {
  const start =
    span.start === span.end && !tokenAt(tokens, span.start)?.isWord ? span.start - 1 : span.start;
  const { from, to } = tokensTouched(tokens, { start, end: Math.max(span.end, start + 1) });
  let [first, last] = [from, to - 1];
  const isStop = (index: number) =>
    /^[.,;:!?]$/.test(text.slice(tokens[index].start, tokens[index].end));
  while (first < last && isStop(first)) first++;
  while (first < last && isStop(last)) last--;
  return first <= last ? { start: tokens[first].start, end: tokens[last].end } : null;
}

function tokenAt(tokens: readonly Token[], offset: number): Token | undefined {
  const token = tokens[firstEndingAfter(tokens, offset)];
  return token?.start <= offset ? token : undefined;
}
