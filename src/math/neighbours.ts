/** Exact search for near rows, in work proportional to the non-zero values that two rows share. */
import type { SparseMatrix } from './matrix.ts';

/** The sum of each row's values, or of their squares. */
export function rowTotals({ rows, starts, values }: SparseMatrix, power: 1 | 2): Float64Array {
  const totals = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let total = 0;
    for (let entry = starts[row]; entry < starts[row + 1]; entry++)
      total += power === 1 ? values[entry] : values[entry] * values[entry];
    totals[row] = total;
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
    const end = starts[column + 1];
    let other = starts[column];
    // Four at a time, since the checks on each turn of the loop cost more than its sums.
    for (; other + 3 < end; other += 4) {
      totals[indices[other]] += value * values[other];
      totals[indices[other + 1]] += value * values[other + 1];
      totals[indices[other + 2]] += value * values[other + 2];
      totals[indices[other + 3]] += value * values[other + 3];
    }
    for (; other < end; other++) totals[indices[other]] += value * values[other];
  }
}

/** The positions of the smallest distances, in order, and those distances. */
export interface Nearest {
  positions: Int32Array;
  distances: Float64Array;
}

export function roomForNearest(count: number): Nearest {
  return { positions: new Int32Array(count), distances: new Float64Array(count) };
}

/**
 * Puts a row in its place among the nearest so far, of which `filled` are known, and returns the last one's
 * distance. The earlier row wins a tie.
 */
export function admit(
  { positions, distances }: Nearest,
  position: number,
  distance: number,
  filled = positions.length,
): number {
  let place = Math.min(filled, positions.length - 1);
  for (; place > 0 && distances[place - 1] > distance; place--) {
    distances[place] = distances[place - 1];
    positions[place] = positions[place - 1];
  }
  distances[place] = distance;
  positions[place] = position;
  return distances[positions.length - 1];
}

/** Fills `nearest` from `all`, which is at least as long. */
export function selectNearest(all: Float64Array, nearest: Nearest): void {
  const count = nearest.positions.length;
  for (let position = 0, limit = Infinity; position < all.length; position++) {
    if (position < count || all[position] < limit)
      limit = admit(nearest, position, all[position], position);
  }
}
