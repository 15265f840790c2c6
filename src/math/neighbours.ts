/** Exact search for near rows, in work proportional to the non-zero values that two rows share. */
import type { SparseMatrix } from './matrix.ts';

/** The sum of `term` over each row's stored values. */
export function rowTotals(
  { rows, starts, values }: SparseMatrix,
  term: (value: number) => number,
): Float64Array {
  const totals = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++)
      totals[row] += term(values[entry]);
  }
  return totals;
}

/** Adds to `totals` the dot products, times `factor`, of one query with all rows of a transposed matrix. */
export function addProducts(
  queries: SparseMatrix,
  query: number,
  { starts, indices, values }: SparseMatrix,
  factor: number,
  totals: Float64Array,
): void {
  for (let entry = queries.starts[query]; entry < queries.starts[query + 1]; entry++) {
    const column = queries.indices[entry];
    const value = factor * queries.values[entry];
    for (let other = starts[column], end = starts[column + 1]; other < end; other++) {
      totals[indices[other]] += value * values[other];
    }
  }
}

/** Fills `nearest` with the positions of the smallest distances, in order. The earlier wins a tie. */
export function selectNearest(distances: Float64Array, nearest: Int32Array): void {
  const last = nearest.length - 1;
  let worst = Infinity;
  for (let position = 0; position < distances.length; position++) {
    const distance = distances[position];
    if (position > last && distance >= worst) continue;
    let place = Math.min(position, last);
    for (; place > 0 && distances[nearest[place - 1]] > distance; place--) {
      nearest[place] = nearest[place - 1];
    }
    nearest[place] = position;
    if (position >= last) worst = distances[nearest[last]];
  }
}
