/** Looks codes up as a person types: by their opening characters, or by the beginnings of words. */
import { parseCode } from '../../../text/icd-codes.ts';
import type { Term } from './term.ts';
import { isFunctionWord, type Word } from './vocabulary.ts';

const CODE_OPENING = /^[a-z]\d[\da-z]{0,5}$/i;

/** A code before its subdivisions, and those in order. */
export function codesOpening(query: string, codes: Iterable<string>): string[] {
  const opening = (parseCode(query) ?? query).replaceAll(/[\s.]/g, '').toUpperCase();
  if (!CODE_OPENING.test(opening)) return [];
  const dotted = opening.length > 3 ? `${opening.slice(0, 3)}.${opening.slice(3)}` : opening;
  return [...new Set([...codes].filter((code) => code.startsWith(dotted)))].sort();
}

/** A whole word counts most, then its beginning, then a part of a compound. */
function likeness(typed: Word, word: Word): number {
  if (typed.form === word.form) return 1;
  if (typed.id === word.id) return typed.isMisspelt ? 0.6 : 0.95;
  if (word.form.startsWith(typed.form)) return 0.7;
  return typed.form.length > 3 && word.form.includes(typed.form) ? 0.4 : 0;
}

/** The terms that have every word of the query, best first: close matches, then short terms. */
export function termsWith(query: readonly Word[], terms: readonly Term[]): Term[] {
  const needed = query.filter(({ id }, at) => !isFunctionWord(id) || at === query.length - 1);
  // Terms share their words, so each word is compared once.
  const known = needed.map(() => new Map<Word, number>());
  const found: { term: Term; merit: number }[] = [];
  for (const term of needed.length > 0 ? terms : []) {
    let merit = -0.02 * term.words.length;
    const hasAll = needed.every((typed, at) => {
      let best = 0;
      for (const word of term.words) {
        let alike = known[at].get(word);
        if (alike === undefined) known[at].set(word, (alike = likeness(typed, word)));
        best = Math.max(best, alike);
      }
      merit += best;
      return best > 0;
    });
    if (hasAll) found.push({ term, merit });
  }
  return found.sort((a, b) => b.merit - a.merit).map(({ term }) => term);
}
