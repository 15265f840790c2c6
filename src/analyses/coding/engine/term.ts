import type { Language } from '../../../text/languages.ts';
import { scanTokens } from '../../../text/tokens.ts';
import { optionalPartsFor } from './term-wording.ts';
import { isFunctionWord, type Word } from './vocabulary.ts';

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
  /** Each word's role, when not all are required. */
  roles: number[] | undefined;
  origin: Origin;
  /** The dictionary has subdivisions of the code. */
  isHeading: boolean;
  /** The code's first letter, from 1 to 26. */
  letter: number;
  /** How many coded cases gave this term. */
  lessons: number;
}

export function newTerm(code: string, text: string, words: Word[], origin: Origin): Term {
  const letter = code.charCodeAt(0) % 32;
  const lessons = origin === 'dictionary' ? 0 : 1;
  return { code, text, words, roles: undefined, origin, isHeading: false, letter, lessons };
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
  const term = newTerm(code, text, words.slice(), 'dictionary');
  if (hasCore) term.roles = roles;
  return term;
}

export const roleOf = ({ roles }: Term, at: number) => (roles ? roles[at] : REQUIRED);

export const contentOf = (words: readonly Word[]) => words.filter(({ id }) => !isFunctionWord(id));
