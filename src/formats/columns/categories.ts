import { foldedKey, tidy } from './spellings.ts';

export interface Folding {
  levels: string[];
  /** The position in `levels` of each spelling, or −1 for one that is missing. */
  levelOf: Int32Array;
  /** The spellings that were read as one level, the chosen one first. */
  folded: string[][];
}

/** Counts against a spelling: capitals throughout, a closing full stop, unusual letter forms, stray spaces. */
function oddness(spelling: string): number {
  const isShouted = spelling.length > 3 && spelling === spelling.toUpperCase();
  const oddities = [
    isShouted,
    spelling.endsWith('.'),
    spelling !== tidy(spelling).normalize('NFKC'),
  ];
  return oddities.filter(Boolean).length;
}

/** Spellings with one `foldedKey` become one level, spelled the commonest way. Levels come in order of first use. */
export function foldSpellings(spellings: readonly (string | null)[], counts: Int32Array): Folding {
  const families = new Map<string, { level: number; uses: Map<string, number> }>();
  const levelOf = Int32Array.from(spellings, (spelling, index) => {
    const key = spelling === null ? '' : foldedKey(spelling);
    if (spelling === null || key === '') return -1;
    if (!families.has(key)) families.set(key, { level: families.size, uses: new Map() });
    const { level, uses } = families.get(key)!;
    uses.set(spelling, (uses.get(spelling) ?? 0) + counts[index]);
    return level;
  });
  const ranked = Array.from(families.values(), ({ uses }) =>
    [...uses.keys()].toSorted((a, b) => uses.get(b)! - uses.get(a)! || oddness(a) - oddness(b)),
  );
  return {
    levels: ranked.map(([best]) => tidy(best).replace(/^(true|false)$/i, foldedKey)),
    levelOf,
    folded: ranked.filter((family) => new Set(family.map(tidy)).size > 1),
  };
}

/** Whether the values are labels rather than prose or ids: short, and few or often repeated. */
export function looksLikeCategory(spellings: readonly (string | null)[], filled: number): boolean {
  const keys = new Set<string>();
  for (const spelling of spellings) {
    if (spelling === null) continue;
    if (spelling.length > 120 || /\S\s*[\r\n]\s*\S/.test(spelling)) return false;
    if (keys.add(foldedKey(spelling)).size > 2000) return false;
  }
  const words = [...keys].join(' ').split(' ').length / keys.size;
  if (keys.size <= filled / 5) return true;
  if (keys.size <= filled / 2) return words <= 6;
  return filled <= 30 && words <= (keys.size < filled ? 4 : 1.5);
}
