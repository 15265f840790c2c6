/** What the keys act on, and how it moves through a text. */
import { firstEndingAfter } from '../../text/selection.ts';
import type { Span, Token } from '../../text/tokens.ts';

export type Step = -1 | 1;

const spanOf = ({ start, end }: Span): Span => ({ start, end });

/** The nearest word wholly before or after a span. From nowhere, the first word. */
export function wordBeside(
  tokens: readonly Token[],
  span: Span | undefined,
  step: Step,
): Span | undefined {
  if (!span)
    return tokens.length > 0 ? spanOf(tokens.find(({ isWord }) => isWord) ?? tokens[0]) : undefined;
  let index =
    step > 0 ? firstEndingAfter(tokens, span.end) : firstEndingAfter(tokens, span.start) - 1;
  while (tokens[index] && !tokens[index].isWord) index += step;
  return tokens[index] && spanOf(tokens[index]);
}

/** The signs that a phrase may begin or end with, such as a bracket. An edge passes over the others. */
const EDGE_SIGNS = { start: /^[\p{Ps}\p{S}"“«]/u, end: /^[\p{Pe}\p{S}"”»%]/u };

/** Moves one edge by a word. A span never shrinks to nothing. */
export function moveEdge(
  text: string,
  tokens: readonly Token[],
  span: Span,
  edge: 'start' | 'end',
  step: Step,
): Span {
  const isStop = ({ start, end, isWord }: Token) =>
    isWord || EDGE_SIGNS[edge].test(text.slice(start, end));
  let index = firstEndingAfter(tokens, edge === 'start' ? span.start : span.end - 1);
  // An imported edge may lie inside a word, and then moves first to that word's own edge.
  if (!tokens[index] || (tokens[index][edge] - span[edge]) * step <= 0) index += step;
  while (tokens[index] && !isStop(tokens[index])) index += step;
  const moved = { ...spanOf(span), [edge]: tokens[index]?.[edge] ?? span[edge] };
  return moved.start < moved.end ? moved : spanOf(span);
}

export interface Extension extends Span {
  /** The selection grew leftward, so its start is the edge that moves. */
  backward?: boolean;
}

/** As Shift and an arrow do in a text box, a word at a time. */
export function extend(
  text: string,
  tokens: readonly Token[],
  selection: Extension,
  step: Step,
): Extension {
  const { backward = false } = selection;
  const moved = moveEdge(text, tokens, selection, backward ? 'start' : 'end', step);
  const isStuck = moved.start === selection.start && moved.end === selection.end;
  if (!isStuck || backward === step < 0) return { ...moved, backward };
  return {
    ...moveEdge(text, tokens, selection, backward ? 'end' : 'start', step),
    backward: !backward,
  };
}

/** The word on the next or previous line that lies nearest to the span's start. */
export function wordOnLine(
  tokens: readonly Token[],
  span: Span,
  step: Step,
  placeOf: (word: Span) => { top: number; left: number } | undefined,
): Span | undefined {
  const own = { start: span.start, end: span.start + 1 };
  const from = placeOf(own);
  if (!from) return undefined;
  let best: { word: Span; top: number; distance: number } | undefined;
  for (let word = wordBeside(tokens, own, step); word; word = wordBeside(tokens, word, step)) {
    const { top, left } = placeOf(word) ?? from;
    if (Math.abs(top - from.top) < 8) continue;
    if (best && Math.abs(top - best.top) >= 8) break;
    const distance = Math.abs(left - from.left);
    if (!best || distance < best.distance) best = { word, top, distance };
  }
  return best?.word;
}

/** Of items in reading order, the one after or before `current`, or else beside `span`. It wraps round. */
export function neighbour<Item extends Span>(
  items: readonly Item[],
  current: Item | undefined,
  span: Span | undefined,
  step: Step,
): Item | undefined {
  if (current) return items.at((items.indexOf(current) + step) % items.length);
  const beside =
    step > 0
      ? items.find(({ end }) => end > (span?.start ?? -1))
      : items.findLast(({ start }) => start < (span?.end ?? Infinity));
  return beside ?? items.at(step > 0 ? 0 : -1);
}

/** Those of `spans` that touch none of `others`. Both are in order of their starts. */
export function clearOf<Item extends Span>(
  spans: readonly Item[],
  others: readonly Span[],
): Item[] {
  let next = 0;
  return spans.filter(({ start, end }) => {
    while (others[next]?.end <= start) next++;
    return !(others[next]?.start < end);
  });
}
