import type { Language } from '../../../text/languages.ts';
import { scanTokens } from '../../../text/tokens.ts';
import { optionalPartsFor } from './term-wording.ts';
import { isFunctionWord, VARIANT_BITS, type Word } from './vocabulary.ts';

export const REQUIRED = 0;
/** In brackets, or vague like "unspecified": welcome when found, and hardly missed. */
export const OPTIONAL = 1;
/** Optional, and found only in a line that denies something: "without complications". */
export const DENIED = 2;

/** The dictionary's; the words behind a confirmed code; the ends of a long such stretch; a guess at them. */
export type Origin = 'dictionary' | 'marked' | 'ends' | 'guessed';

export interface Term {
  code: string;
  text: string;
  words: Word[];
  /** Each word's number, form and role in one integer, so that matching reads a single run of memory. */
  keys: number[];
  /** The code as a number, which is quicker to compare. */
  codeNumber: number;
  origin: Origin;
  /** The dictionary has subdivisions of the code. */
  isHeading: boolean;
  /** The code's first letter, from 1 to 26. */
  letter: number;
  /** How many coded cases gave this term. */
  lessons: number;
}

const ROLE_BITS = 2;
const keyOf = ({ id, variant }: Word, role: number) =>
  (((id << VARIANT_BITS) | variant) << ROLE_BITS) | role;

export const idOf = (key: number) => key >> (VARIANT_BITS + ROLE_BITS);
export const variantOf = (key: number) => (key >> ROLE_BITS) & ((1 << VARIANT_BITS) - 1);
export const roleOf = (key: number) => key & ((1 << ROLE_BITS) - 1);

const codeNumbers = new Map<string, number>();

/** With no `roles`, every word is required. */
export function newTerm(
  code: string,
  text: string,
  words: Word[],
  origin: Origin,
  roles?: number[],
): Term {
  if (!codeNumbers.has(code)) codeNumbers.set(code, codeNumbers.size);
  return {
    code,
    text,
    words,
    keys: words.map((word, at) => keyOf(word, roles?.[at] ?? REQUIRED)),
    codeNumber: codeNumbers.get(code)!,
    origin,
    isHeading: false,
    letter: code.charCodeAt(0) % 32,
    lessons: origin === 'dictionary' ? 0 : 1,
  };
}

export function dictionaryTerm(
  code: string,
  text: string,
  language: Language,
  wordOf: (written: string) => Word,
): Term {
  const pattern = optionalPartsFor(language);
  pattern.lastIndex = 0;
  let part = pattern.exec(text);
  const words: Word[] = [];
  const roles: number[] | undefined = part ? [] : undefined;
  scanTokens(text, (start, end, isWord) => {
    if (!isWord) return;
    words.push(wordOf(text.slice(start, end)));
    while (part && start >= pattern.lastIndex) part = pattern.exec(text);
    roles?.push(!part || start < part.index ? REQUIRED : part[1] ? DENIED : OPTIONAL);
  });
  const hasCore = roles?.some((role, at) => role === REQUIRED && !isFunctionWord(words[at].id));
  return newTerm(code, text, words.slice(), 'dictionary', hasCore ? roles : undefined);
}

export const contentOf = (words: readonly Word[]) => words.filter(({ id }) => !isFunctionWord(id));
