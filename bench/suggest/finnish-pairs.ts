import { readFileSync } from 'node:fs';
import { dataFile } from '../support/programs.ts';

type Keys = (word: string) => readonly string[];

/** The pairs of positions whose lists share a key. */
function pairsSharing(lists: (readonly string[])[]): Set<number> {
  const holders = new Map<string, number[]>();
  const pairs = new Set<number>();
  lists.forEach((keys, position) => {
    for (const key of keys) {
      const earlier = holders.get(key) ?? [];
      for (const other of earlier) pairs.add(other * lists.length + position);
      holders.set(key, [...earlier, position]);
    }
  });
  return pairs;
}

/** Over all pairs of Finnish forms: a pair is true when it has one lemma, found when it shares a key. */
export function scoreFinnishPairs(keysOf: Keys): { precision: number; recall: number } {
  const lines = readFileSync(dataFile('finnish/forms.csv'), 'utf8').trim().split(/\r?\n/);
  const rows = lines.slice(1).map((line) => line.split(','));
  const wanted = pairsSharing(rows.map(([, lemma]) => [lemma]));
  const found = pairsSharing(rows.map(([form]) => keysOf(form)));
  const right = [...found].filter((pair) => wanted.has(pair)).length;
  return { precision: right / found.size, recall: right / wanted.size };
}
