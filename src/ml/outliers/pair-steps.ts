/** Sequential minimal optimisation with the second-order choice of pairs (Fan, Chen and Lin 2005). */
import { kernelColumn } from './kernel-sums.ts';
import type { Points } from './points.ts';

/** Stands for the curvature between equal points, which is 0. */
const FLAT = 1e-12;

/** The point that can give up weight to one of sum `lowest` for the greatest gain, or −1 when none is far enough above. */
function bestGiver(
  weights: Float64Array,
  sums: Float64Array,
  column: Float64Array,
  lowest: number,
  tolerance: number,
): number {
  let giver = -1;
  let best = 0;
  let widest = 0;
  for (let point = 0; point < weights.length; point++) {
    const gap = sums[point] - lowest;
    if (weights[point] === 0 || gap <= 0) continue;
    if (gap > widest) widest = gap;
    const curvature = Math.abs(1 - column[point]) + FLAT;
    if (gap * gap <= best * curvature) continue;
    best = (gap * gap) / curvature;
    giver = point;
  }
  return widest < tolerance ? -1 : giver;
}

/** Updates the sums for a move of weight, and returns the point of the lowest sum that has room for more. */
function shiftSums(
  weights: Float64Array,
  sums: Float64Array,
  gaining: Float64Array,
  losing: Float64Array,
  step: number,
): number {
  let taker = -1;
  let lowest = Infinity;
  for (let point = 0; point < weights.length; point++) {
    const sum = sums[point] + step * (gaining[point] - losing[point]);
    sums[point] = sum;
    if (sum >= lowest || weights[point] === 1) continue;
    lowest = sum;
    taker = point;
  }
  return taker;
}

/**
 * Moves weight, kept between 0 and 1, from points of high kernel sums to those of low ones, until no such
 * pair is `tolerance` apart. Changes `weights` and `sums`. Each kernel column is worked out once, when first used.
 */
export function balance(
  points: Points,
  weights: Float64Array,
  sums: Float64Array,
  tolerance: number,
): void {
  const cache = Array.from<Float64Array | undefined>({ length: points.count });
  const columnOf = (point: number) => (cache[point] ??= kernelColumn(points, point));
  for (let taker = shiftSums(weights, sums, weights, weights, 0); taker >= 0;) {
    const gaining = columnOf(taker);
    const giver = bestGiver(weights, sums, gaining, sums[taker], tolerance);
    if (giver < 0) return;
    const wanted = (sums[giver] - sums[taker]) / (2 * (Math.abs(1 - gaining[giver]) + FLAT));
    const room = 1 - weights[taker];
    const step = Math.min(wanted, room, weights[giver]);
    weights[taker] = step === room ? 1 : weights[taker] + step;
    weights[giver] -= step;
    taker = shiftSums(weights, sums, gaining, columnOf(giver), step);
  }
}
