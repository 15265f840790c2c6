/** The state of a one-class SVM's fit, and which rows' kernel sums are kept up to date. */
import { range } from '../../math/vectors.ts';
import { kernelFloors } from './kernel-floors.ts';
import { kernelSums } from './kernel-sums.ts';
import { takePoints, type Points } from './points.ts';

/** Rows inside the boundary that start active, because they are the likeliest to be needed. */
export const SPARE_ROWS = 400;

export interface Search {
  points: Points;
  weights: Float64Array;
  /** NaN for rows that are not active. */
  sums: Float64Array;
  /** Rows whose sums are up to date, which include every row that has weight. */
  active: Int32Array;
}

export function pick(values: Float64Array, rows: Int32Array): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let index = 0; index < rows.length; index++) picked[index] = values[rows[index]];
  return picked;
}

/** The `count` rows of the lowest values, in row order; the earlier wins a tie. */
export function lowest(rows: Int32Array, values: Float64Array, count: number): Int32Array {
  if (rows.length <= count) return rows;
  const sorted = pick(values, rows).sort();
  const line = sorted[count];
  let ties = count - sorted.indexOf(line);
  return rows.filter((row) => values[row] < line || (values[row] === line && ties-- > 0));
}

/** The active rows whose `weights` are not 0. */
export function supportOf({ points, active }: Search, weights: Float64Array) {
  const rows = active.filter((row) => weights[row] !== 0);
  return { centres: takePoints(points, rows), weights: pick(weights, rows) };
}

/** Adds to the rows' sums what `weights`, or changes of weight, give them. */
export function addToSums(search: Search, rows: Int32Array, weights: Float64Array): void {
  const support = supportOf(search, weights);
  const shifts = kernelSums(takePoints(search.points, rows), support.centres, support.weights);
  for (let index = 0; index < rows.length; index++) search.sums[rows[index]] += shifts[index];
}

export function admit(search: Search, rows: Int32Array): void {
  for (const row of rows) search.sums[row] = 0;
  addToSums(search, rows, search.weights);
  const active = new Int32Array(search.active.length + rows.length);
  active.set(search.active);
  active.set(rows, search.active.length);
  search.active = active;
}

/** Admits rows whose sums may lie below `line`. Returns whether that was all of them. */
export function widen(search: Search, line: number): boolean {
  const { centres, weights } = supportOf(search, search.weights);
  const floors = kernelFloors(search.points, centres, weights);
  const isLeftOut = (row: number) => Number.isNaN(search.sums[row]);
  const doubtful = range(floors.length).filter((row) => floors[row] < line && isLeftOut(row));
  // The likeliest go first: if they move the boundary, sums worked out for the rest would be wasted.
  const likeliest = lowest(doubtful, floors, 2 * SPARE_ROWS);
  admit(search, likeliest);
  if (likeliest.some((row) => search.sums[row] < 0.99 * line)) return false;
  admit(search, doubtful.filter(isLeftOut));
  return true;
}
