/** Finding the same words again in another version of a text. */
import { firstEndingAfter, tokensTouched } from './selection.ts';
import { tokenise, type Span, type Token } from './tokens.ts';

/** Where a span of the old text lies in the new one, or null if that is not certain. */
export type Follower = (span: Span) => Span | null;

/** Tokens compared on each side of a phrase. */
const CONTEXT = 60;
/** So many neighbouring tokens must be unchanged. An end of the text counts as one. */
const LEAST_CONTEXT = 2;

interface Version {
  tokens: Token[];
  codes: number[];
  places: Map<number, number[]>;
}

function versionOf(text: string, vocabulary: Map<string, number>): Version {
  const tokens = tokenise(text);
  const places = new Map<number, number[]>();
  const codes = tokens.map(({ start, end }, index) => {
    const word = text.slice(start, end).normalize();
    const code = vocabulary.get(word) ?? vocabulary.size;
    vocabulary.set(word, code);
    if (!places.get(code)?.push(index)) places.set(code, [index]);
    return code;
  });
  return { tokens, codes, places };
}

/** How many tokens agree, walking from one place in each version. */
function agreeing(
  from: Version,
  at: number,
  to: Version,
  there: number,
  step: number,
  most: number,
): number {
  let count = 0;
  for (; count < most && from.codes[at] === to.codes[there]; at += step, there += step) {
    count++;
    if (from.codes[at] === undefined) break;
  }
  return count;
}

/** The one occurrence of a run of tokens whose surroundings agree best, or -1. */
function bestPlace(from: Version, first: number, length: number, to: Version): number {
  let best = -1;
  let bestScore = LEAST_CONTEXT - 1;
  for (const place of to.places.get(from.codes[first]) ?? []) {
    const after = agreeing(from, first, to, place, 1, length + CONTEXT) - length;
    if (after < 0) continue;
    const score = after + agreeing(from, first - 1, to, place - 1, -1, CONTEXT);
    if (score === 2 * CONTEXT && score === bestScore) return -1;
    if (score >= bestScore) best = score > bestScore ? place : -1;
    bestScore = Math.max(score, bestScore);
  }
  return best;
}

/**
 * A span follows its words if they are unchanged, but for spacing and how accents are stored, and if
 * the old and the new occurrence are each other's one best match by their neighbouring words. In a
 * long unchanged opening or ending it follows by position, so a text that repeats itself keeps its spans.
 */
export function followWords(oldText: string, newText: string): Follower {
  const vocabulary = new Map<string, number>();
  const [from, to] = [oldText, newText].map((text) => versionOf(text, vocabulary));
  const [oldCount, newCount] = [from.codes.length, to.codes.length];
  const shorter = Math.min(oldCount, newCount);
  const opening = agreeing(from, 0, to, 0, 1, shorter);
  const ending = agreeing(from, oldCount - 1, to, newCount - 1, -1, shorter);

  function placeOf(first: number, length: number): number {
    if (opening === oldCount && oldCount === newCount) return first;
    if (opening >= CONTEXT && first + length <= Math.min(opening, shorter - ending)) return first;
    if (ending >= CONTEXT && oldCount - first <= Math.min(ending, shorter - opening))
      return first + newCount - oldCount;
    const place = bestPlace(from, first, length, to);
    return place >= 0 && bestPlace(to, place, length, from) === first ? place : -1;
  }

  const spelling = (text: string, { start, end }: Span) =>
    text.slice(start, end).normalize().replaceAll(/\s/g, '');
  return (span) => {
    const touched = tokensTouched(from.tokens, span);
    const [first, last] = [touched.from, touched.to - 1];
    const place = first <= last ? placeOf(first, last - first + 1) : -1;
    if (place < 0) return null;
    // An imported span may begin or end inside a word.
    const moved = {
      start: to.tokens[place].start + Math.max(0, span.start - from.tokens[first].start),
      end: to.tokens[place + last - first].end - Math.max(0, from.tokens[last].end - span.end),
    };
    return spelling(newText, moved) === spelling(oldText, span) ? moved : null;
  };
}

/** The lines of a text that are not blank, without the spaces around them. */
export function linesOf(text: string): Span[] {
  return Array.from(text.matchAll(/\S(?:.*\S)?/g), ({ index, 0: line }) => ({
    start: index,
    end: index + line.length,
  }));
}

/** For lists of phrases, whose order means nothing: a span follows its line, and equal lines pair off in turn. */
export function followLines(oldText: string, newText: string): Follower {
  const places = new Map<string, number[]>();
  for (const { start, end } of linesOf(newText)) {
    const line = newText.slice(start, end);
    if (!places.get(line)?.push(start)) places.set(line, [start]);
  }
  const lines = linesOf(oldText);
  const starts = lines.map(({ start, end }) => places.get(oldText.slice(start, end))?.shift());
  return ({ start, end }) => {
    const index = firstEndingAfter(lines, start);
    if (starts[index] === undefined || start < lines[index].start || end > lines[index].end)
      return null;
    const shift = starts[index] - lines[index].start;
    return { start: start + shift, end: end + shift };
  };
}
