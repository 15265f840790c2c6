import { seededRandom } from '../../math/random.ts';
import { range } from '../../math/vectors.ts';

/** Up to `most` of 0 … rows − 1, drawn without replacement, in rising order (selection sampling). */
export function sampleRows(rows: number, most: number, seed: number): Int32Array {
  if (rows <= most) return range(rows);
  const random = seededRandom(seed);
  const chosen = new Int32Array(most);
  for (let row = 0, taken = 0; taken < most; row++) {
    if (random.below(rows - row) < most - taken) chosen[taken++] = row;
  }
  return chosen;
}
