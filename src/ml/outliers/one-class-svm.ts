/**
 * The one-class SVM (Schölkopf and others 2001) with an RBF kernel, scaled and stopped as in LIBSVM and
 * scikit-learn: weights between 0 and 1 add up to ν × rows, and no pair of rows breaks optimality by 0.001.
 *
 * The speed comes from working out fewer kernel values. A fit to a quarter of the rows gives the start.
 * Steps are taken within a small set near the boundary. Exact sums are kept only for rows that a cheap
 * lower bound cannot place inside it.
 */
import type { DenseMatrix } from '../../math/matrix.ts';
import { mean, range } from '../../math/vectors.ts';
import { kernelFloors } from './kernel-floors.ts';
import { kernelSums } from './kernel-sums.ts';
import { balance } from './pair-steps.ts';
import { takePoints, toPoints, type Points } from './points.ts';
import { sampleRows } from './sample.ts';

const TOLERANCE = 1e-3;
/** Up to this many rows need no start from a smaller fit. */
const FEW_ROWS = 400;
/** Of each side of the working set, whose kernel columns then take at most 130 MB. */
const MOST_WORKING = 2000;

export interface OneClassSvm {
  gamma: number;
  /** The support vectors and their weights. */
  centres: Points;
  weights: Float64Array;
  /** The kernel sum on the boundary. */
  rho: number;
}

interface Search {
  points: Points;
  weights: Float64Array;
  /** Rows with exact sums, which include every row that has weight. */
  known: Int32Array;
  /** NaN for the other rows. */
  sums: Float64Array;
}

function pick(values: Float64Array, rows: Int32Array): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let index = 0; index < rows.length; index++) picked[index] = values[rows[index]];
  return picked;
}

/** The `count` rows of the lowest values, in row order; the earlier wins a tie. */
function lowest(rows: Int32Array, values: Float64Array, count: number): Int32Array {
  if (rows.length <= count) return rows;
  const sorted = pick(values, rows).sort();
  const line = sorted[count];
  let ties = count - sorted.indexOf(line);
  return rows.filter((row) => values[row] < line || (values[row] === line && ties-- > 0));
}

function supportOf({ points, weights, known }: Search) {
  const rows = known.filter((row) => weights[row] > 0);
  return { centres: takePoints(points, rows), weights: pick(weights, rows) };
}

function admit(search: Search, rows: Int32Array): void {
  const known = new Int32Array(search.known.length + rows.length);
  known.set(search.known);
  known.set(rows, search.known.length);
  search.known = known;
  const { centres, weights } = supportOf(search);
  const sums = kernelSums(takePoints(search.points, rows), centres, weights);
  rows.forEach((row, index) => (search.sums[row] = sums[index]));
}

/** The lowest sum of a row with room, the highest of a row with weight, and the rows that are both. */
function boundaryOf({ weights, known, sums }: Search) {
  let low = Infinity;
  let high = -Infinity;
  for (let index = 0; index < known.length; index++) {
    const row = known[index];
    if (weights[row] < 1) low = Math.min(low, sums[row]);
    if (weights[row] > 0) high = Math.max(high, sums[row]);
  }
  const free = known.filter((row) => weights[row] > 0 && weights[row] < 1);
  return { low: low === Infinity ? high : low, high, free };
}

/** Balances the rows that most want more weight or less, and passes the net change on to the other known rows. */
function improve(search: Search, side: number, tolerance: number): void {
  const { points, weights, known, sums } = search;
  const takers = lowest(
    known.filter((row) => weights[row] < 1),
    sums,
    side,
  );
  const givers = lowest(
    known.filter((row) => weights[row] > 0),
    sums.map((sum) => -sum),
    side,
  );
  const chosen = new Set([...takers, ...givers]);
  const working = Int32Array.from(chosen);
  const [newWeights, newSums] = [pick(weights, working), pick(sums, working)];
  balance(takePoints(points, working), newWeights, newSums, tolerance);

  const changes = new Float64Array(points.count);
  working.forEach((row, index) => {
    changes[row] = newWeights[index] - weights[row];
    weights[row] = newWeights[index];
    sums[row] = newSums[index];
  });
  const changed = working.filter((row) => changes[row] !== 0);
  const others = known.filter((row) => !chosen.has(row));
  const centres = takePoints(points, changed);
  const shifts = kernelSums(takePoints(points, others), centres, pick(changes, changed));
  others.forEach((row, index) => (sums[row] += shifts[index]));
}

/** Gives the weight to the rows that lie furthest out by `guesses` of their sums. */
function start(points: Points, total: number, guesses: Float64Array): Search {
  const all = range(points.count);
  const weights = new Float64Array(points.count);
  const known = lowest(all, guesses, Math.ceil(total));
  known.forEach((row, index) => (weights[row] = Math.min(1, total - index)));
  const sums = new Float64Array(points.count).fill(NaN);
  const search = { points, weights, known, sums };
  const support = supportOf(search);
  kernelSums(support.centres, support.centres, support.weights).forEach((sum, index) => {
    sums[known[index]] = sum;
  });
  const near = lowest(all, guesses, Math.ceil(1.1 * total) + FEW_ROWS);
  admit(
    search,
    near.filter((row) => weights[row] === 0),
  );
  return search;
}

function guessSums(points: Points, nu: number): Float64Array {
  if (points.count <= FEW_ROWS) return points.halves.map((half) => -half);
  const quarter = takePoints(points, sampleRows(points.count, points.count >> 2, 1));
  const { centres, weights } = solve(quarter, nu, 30 * TOLERANCE);
  return (points.columns < 12 ? kernelSums : kernelFloors)(points, centres, weights);
}

function solve(points: Points, nu: number, tolerance: number): Omit<OneClassSvm, 'gamma'> {
  const total = nu * points.count;
  const search = start(points, total, guessSums(points, nu));
  const { sums } = search;
  for (;;) {
    const { low, high, free } = boundaryOf(search);
    if (high - low >= tolerance) {
      const side = Math.min(MOST_WORKING, free.length + 200 + Math.ceil(total / 16));
      improve(search, side, Math.max(tolerance / 2, (high - low) / 1e4));
      continue;
    }
    const { centres, weights } = supportOf(search);
    const floors = kernelFloors(points, centres, weights);
    const line = Math.max(low, high);
    const doubtful = range(points.count).filter(
      (row) => floors[row] < line && Number.isNaN(sums[row]),
    );
    if (doubtful.length === 0)
      return { centres, weights, rho: free.length > 0 ? mean(pick(sums, free)) : (low + high) / 2 };
    admit(search, doubtful);
  }
}

/** For one row or more, columns of about unit spread, and 0 < ν ≤ 1. The default γ is scikit-learn's for such columns. */
export function fitOneClassSvm(
  data: DenseMatrix,
  nu: number,
  gamma = 1 / Math.max(1, data.columns),
): OneClassSvm {
  return { gamma, ...solve(toPoints(data, gamma), nu, TOLERANCE) };
}

/** scikit-learn's decision values with the sign turned: above 0 is outside the boundary. */
export function svmScores(
  { gamma, centres, weights, rho }: OneClassSvm,
  data: DenseMatrix,
): Float64Array {
  return kernelSums(toPoints(data, gamma), centres, weights).map((sum) => rho - sum);
}
