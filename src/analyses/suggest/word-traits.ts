import { deriveSeed } from '../../math/random.ts';
import { functionWordsOf } from '../../text/function-words.ts';
import type { Language } from '../../text/languages.ts';
import { remembered } from '../../text/remembered.ts';
import { stemmerFor } from '../../text/stems.ts';
import { fold } from '../../text/tokens.ts';

/** What can be said of a word out of context, as hashes. */
export interface Traits {
  stem: number;
  /** Capitals, small letters and digits, with runs shortened: `Xx`, `X0`. */
  shape: number;
  ending: number;
  /** 0 for a word with a meaning of its own, 1 for a function word, 2 for a mark. */
  role: number;
  /** Whether it has a capital after its first letter, as abbreviations do. */
  isCoined: boolean;
  /** The word, its beginnings and endings, and its runs of four letters. */
  spelling: Int32Array;
}

const LONGEST_WORD = 30;

const hash = (text: string) => deriveSeed(0, text);

/** One hash from two, in which order matters. */
export function mix(first: number, second: number): number {
  const bits = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
  return bits ^ (bits >>> 15);
}

function spellingOf(word: string): string[] {
  const parts = [`=${word}`];
  for (let length = 2; length <= 5 && length < word.length; length++)
    parts.push(`${word.slice(-length)}>`, `<${word.slice(0, length)}`);
  for (let start = 1; start + 4 < word.length; start++) parts.push(word.slice(start, start + 4));
  return parts;
}

export const traitsFor = remembered((language: Language) => {
  const stemOf = stemmerFor(language);
  return remembered((written: string): Traits => {
    const word = fold(written).slice(0, LONGEST_WORD);
    const shape = written
      .normalize()
      .replaceAll(/\p{Lu}/gu, 'X')
      .replaceAll(/\p{Ll}+/gu, 'x')
      .replaceAll(/\p{N}+/gu, '0')
      .replaceAll(/XX+/g, 'XX');
    return {
      stem: hash(stemOf(word)),
      shape: hash(shape),
      ending: hash(word.slice(-3)),
      role: functionWordsOf(language).has(word) ? 1 : /[\p{L}\p{N}]/u.test(word) ? 0 : 2,
      isCoined: shape.includes('X', 1),
      spelling: Int32Array.from(
        [...spellingOf(word), `${shape} ${Math.min(word.length, 12)}`],
        hash,
      ),
    };
  });
});
