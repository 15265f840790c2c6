/** Words that stand in for each other, going by terms of one code that differ in nothing else. */
import { contentOf, type Term } from './term.ts';

/** A code's most taught terms are compared, each with each. */
const MOST_TERMS = 30;

/** One number for an ordered pair of words. */
export const pairOf = (word: number, other: number) => word * 2 ** 24 + other;

export function interchangedIn(terms: readonly Term[]): Set<number> {
  const wordings = terms
    .toSorted((a, b) => b.lessons - a.lessons)
    .slice(0, MOST_TERMS)
    .map(({ words }) => contentOf(words).map(({ id }) => id));
  const pairs = new Set<number>();
  for (const wording of wordings) {
    for (const other of wordings) {
      if (other.length !== wording.length) continue;
      const own = wording.filter((id) => !other.includes(id));
      const stranger = own.length === 1 && other.find((id) => !wording.includes(id));
      if (stranger) pairs.add(pairOf(own[0], stranger));
    }
  }
  return pairs;
}
