import { tokenise, type Span } from './tokens.ts';

/** The two parts of a phrase, when the second starts at word number `word`, counting from 0. */
export function partsOf(wording: string, word: number): [Span, Span] | null {
  const words = tokenise(wording).filter(({ isWord }) => isWord);
  if (word < 1 || word >= words.length) return null;
  return [
    { start: 0, end: words[word - 1].end },
    { start: words[word].start, end: wording.length },
  ];
}
