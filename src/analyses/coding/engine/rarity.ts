/** How much each word tells, from 0 to 1: its inverse frequency among terms, scaled. */
import type { Term } from './term.ts';
import { DENIAL, UNKNOWN } from './vocabulary.ts';

const FUNCTION_WORD = 0.1;
const DENIAL_WORD = 0.3;
/** A word that is in no term may be a name or noise as well as a rare disease. */
const UNUSED_WORD = 0.5;
/** A short list says little about which words are common, so it is padded to this. */
const FEWEST_TERMS = 1000;

export interface WordCounts {
  terms: number;
  /** By word number. */
  uses: Int32Array;
}

export function countWords(terms: readonly Term[], size: number, base?: WordCounts): WordCounts {
  const uses = new Int32Array(size);
  if (base) uses.set(base.uses);
  for (const { words } of terms) for (const { id } of words) uses[id]++;
  return { terms: terms.length + (base?.terms ?? 0), uses };
}

export function rarityOf({ terms, uses }: WordCounts): Float32Array {
  const scale = Math.log(Math.max(terms, FEWEST_TERMS) * 2);
  const rarity = new Float32Array(uses).map((count) =>
    count > 0 ? Math.max(1 - Math.log(count) / scale, FUNCTION_WORD) : UNUSED_WORD,
  );
  rarity.fill(FUNCTION_WORD, 0, UNKNOWN);
  rarity[DENIAL] = DENIAL_WORD;
  return rarity;
}
