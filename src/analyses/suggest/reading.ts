import { tokensTouched } from '../../text/selection.ts';
import { tokenise, type Span, type Token } from '../../text/tokens.ts';

/** A half-open range of tokens. */
export interface Stretch {
  from: number;
  to: number;
}

/** A text cut into tokens and sentences. */
export interface Reading {
  text: string;
  tokens: Token[];
  /** The text of each token. */
  words: string[];
  sentences: Stretch[];
}

export const LONGEST_SENTENCE = 200;

function opensSentence({ text, tokens, words }: Reading, token: number): boolean {
  const [gapStart, gapEnd] = [tokens[token - 1].end, tokens[token].start];
  if (gapStart === gapEnd) return false;
  const follows = '.!?'.includes(words[token - 1]);
  if (!follows && gapEnd === gapStart + 1 && text[gapStart] === ' ') return false;
  const breaks = text.slice(gapStart, gapEnd).split('\n').length - 1;
  return breaks > 1 || ((follows || breaks > 0) && !/^\p{Ll}/u.test(words[token]));
}

export function read(text: string): Reading {
  const tokens = tokenise(text);
  const words = tokens.map(({ start, end }) => text.slice(start, end));
  const reading: Reading = { text, tokens, words, sentences: [] };
  for (let from = 0, to = 1; to <= tokens.length; to++) {
    if (to < tokens.length && to - from < LONGEST_SENTENCE && !opensSentence(reading, to)) continue;
    reading.sentences.push({ from, to });
    from = to;
  }
  return reading;
}

/** The tokens that a span touches. */
export function stretchOf({ tokens }: Reading, span: Span): Stretch {
  return tokensTouched(tokens, span);
}

export function spanOf({ tokens }: Reading, { from, to }: Stretch): Span {
  return { start: tokens[from].start, end: tokens[to - 1].end };
}

/** A flag for each token: 1 where one of the spans touches it. */
export function coverage(reading: Reading, spans: readonly Span[]): Uint8Array {
  const covered = new Uint8Array(reading.tokens.length);
  for (const span of spans) {
    const { from, to } = stretchOf(reading, span);
    covered.fill(1, from, to);
  }
  return covered;
}

export function touches(covered: Uint8Array, { from, to }: Stretch): boolean {
  for (let token = from; token < to; token++) if (covered[token]) return true;
  return false;
}
