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
import {
  addToSums,
  admit,
  lowest,
  pick,
  SPARE_ROWS,
  supportOf,
  widen,
  type Search,
} from './svm-search.ts';

const TOLERANCE = 1e-3;
/** With no more support vectors than this, the rows furthest from the origin are as good a start as a smaller fit. */
const FEW_VECTORS = 400;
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

/** The lowest sum of a row with room, the highest of a row with weight, and the rows that are both. */
function boundaryOf({ weights, active, sums }: Search) {
  let low = Infinity;
  let high = -Infinity;
  for (let index = 0; index < active.length; index++) {
    const row = active[index];
    if (weights[row] < 1) low = Math.min(low, sums[row]);
    if (weights[row] > 0) high = Math.max(high, sums[row]);
  }
  const free = active.filter((row) => weights[row] > 0 && weights[row] < 1);
  return { low: low === Infinity ? high : low, high, free };
}

/** Balances the rows that most want more weight or less, and passes the net change on to the other active rows. */
function improve(search: Search, side: number, tolerance: number): void {
  const { points, weights, active, sums } = search;
  const takers = lowest(
    active.filter((row) => weights[row] < 1),
    sums,
    side,
  );
  const givers = lowest(
    active.filter((row) => weights[row] > 0),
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
  addToSums(
    search,
    active.filter((row) => !chosen.has(row)),
    changes,
  );
}

/** Gives the weight to the rows that lie furthest out by `guesses` of their sums. */
function start(points: Points, total: number, guesses: Float64Array): Search {
  const all = range(points.count);
  const weights = new Float64Array(points.count);
  const active = lowest(all, guesses, Math.ceil(total));
  active.forEach((row, index) => (weights[row] = Math.min(1, total - index)));
  const sums = new Float64Array(points.count).fill(NaN);
  const search = { points, weights, active, sums };
  const support = supportOf(search, weights);
  kernelSums(support.centres, support.centres, support.weights).forEach((sum, index) => {
    sums[active[index]] = sum;
  });
  const near = lowest(all, guesses, Math.ceil(1.1 * total) + SPARE_ROWS);
  admit(
    search,
    near.filter((row) => weights[row] === 0),
  );
  return search;
}

function guessSums(points: Points, nu: number): Float64Array {
  if (nu * points.count <= FEW_VECTORS) return points.halves.map((half) => -half);
  const quarter = takePoints(points, sampleRows(points.count, points.count >> 2, 1));
  const { centres, weights } = solve(quarter, nu, 30 * TOLERANCE);
  return (points.columns < 12 ? kernelSums : kernelFloors)(points, centres, weights);
}

function solve(points: Points, nu: number, tolerance: number): Omit<OneClassSvm, 'gamma'> {
  const total = nu * points.count;
  const search = start(points, total, guessSums(points, nu));
  for (let isWidened = false; ;) {
    const { low, high, free } = boundaryOf(search);
    if (high - low >= tolerance) {
      const side = Math.min(MOST_WORKING, free.length + 200 + Math.ceil(total / 16));
      improve(search, side, Math.max(tolerance / 2, (high - low) / 1e4));
      isWidened = false;
    } else if (isWidened) {
      const rho = free.length > 0 ? mean(pick(search.sums, free)) : (low + high) / 2;
      return { ...supportOf(search, search.weights), rho };
    } else {
      isWidened = widen(search, Math.max(low, high));
    }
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
