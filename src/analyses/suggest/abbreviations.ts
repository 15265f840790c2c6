import { fold } from '../../text/tokens.ts';
import type { Reading, Stretch } from './reading.ts';

const SHORT_FORM = /^(?=.*\p{Lu})[\p{L}\p{N}][\p{L}\p{N}/-]{1,9}$/u;
const MOST_SHORT_TOKENS = 4;

/** A short form that a text defines, as in "post-traumatic stress disorder (PTSD)". */
export interface Abbreviation {
  longForm: Stretch;
  uses: Stretch[];
}

/** The fewest words before the bracket that hold the letters in order, the first as an initial. */
function longFormOf(short: string, { words }: Reading, bracket: number): Stretch | undefined {
  const letters = fold(short).match(/\p{L}/gu)!;
  const earliest = Math.max(0, bracket - 2 * letters.length - 2);
  let letter = letters.length - 1;
  for (let from = bracket - 1; from >= earliest && !'.;:()'.includes(words[from]); from--) {
    const word = fold(words[from]);
    for (let place = word.length - 1; place >= 0; place--) {
      if (word[place] !== letters[letter] || (letter === 0 && place > 0)) continue;
      if (letter-- === 0) return { from, to: bracket };
    }
  }
  // Letters out of order, as in a Latin or translated short form: a word for each letter.
  const from = Math.max(0, bracket - letters.length);
  const initials = words.slice(from, bracket).map((word) => fold(word)[0]);
  return letters.every((initial) => initials.includes(initial)) ? { from, to: bracket } : undefined;
}

/** After Schwartz and Hearst. The first definition of a short form holds for the whole text. */
export function abbreviationsIn(reading: Reading): Abbreviation[] {
  const { text, tokens, words } = reading;
  const byFirstWord = new Map<string, Abbreviation & { short: string[] }>();
  for (let bracket = words.indexOf('('); bracket >= 0; bracket = words.indexOf('(', bracket + 1)) {
    const inside = words.slice(bracket + 1, bracket + 2 + MOST_SHORT_TOKENS);
    const length = inside.findIndex((word) => ');,'.includes(word));
    if (length < 1 || byFirstWord.has(inside[0])) continue;
    const short = text.slice(tokens[bracket + 1].start, tokens[bracket + length].end);
    const longForm = SHORT_FORM.test(short) && longFormOf(short, reading, bracket);
    if (longForm)
      byFirstWord.set(inside[0], { short: inside.slice(0, length), longForm, uses: [] });
  }
  if (byFirstWord.size === 0) return [];
  words.forEach((word, from) => {
    const found = byFirstWord.get(word);
    if (found?.short.every((part, offset) => words[from + offset] === part))
      found.uses.push({ from, to: from + found.short.length });
  });
  return [...byFirstWord.values()];
}
