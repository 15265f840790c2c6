import { takeRows, type DenseMatrix } from '../../math/matrix.ts';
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

export function sampleOf(data: DenseMatrix, most: number, seed: number): DenseMatrix {
  return data.rows <= most ? data : takeRows(data, sampleRows(data.rows, Math.floor(most), seed));
}
