/**
 * XGBoost's gain is L²/l + R²/r − G²/(H + λ), for gradient sums L + R = G and hessian sums l and r, each with
 * λ added. With t = l + r, the first two terms equal G²/t + t (R − rG/t)² / (l r). So splits are ranked by
 * (R − rG/t)² / (l r), their merit, and that is compared without a division.
 */
import * as packing from './packing.ts';
import * as workspace from './workspace.ts';

const { held } = workspace;
const { gradientOf, hessianOf } = packing;

/** The settings in the packed units of the tree being grown. `penalty` is a whole number, at least 1. */
export const limits = { penalty: 0.5, leastWeight: 0.5, leastGain: 0.5 };

export const NO_SPLIT = -1;

/** The result of the last search. Bins from `bin` up go right, where the packed sum is `right`. */
export const best = { column: NO_SPLIT, bin: 0, missingSide: 0, right: 0.5, merit: 0.5 };

/** A later split must be better by more than rounding, so the first of equals wins. */
const CLEARLY = 1 + 1e-10;

/** Moves bins to the right side from the highest down. Returns its final sum. */
function scan(column: number, lowest: number, top: number, total: number): number {
  const { histograms } = held;
  const { penalty, leastWeight } = limits;
  const both = hessianOf(total) + 2 * penalty;
  const slope = gradientOf(total) / both;
  let { merit } = best;
  let sum = penalty;
  for (let slot = top; slot > lowest; slot--) {
    sum += histograms[slot];
    const gradient = gradientOf(sum);
    const right = sum - gradient;
    const left = both - right;
    const excess = gradient - slope * right;
    if (excess * excess <= merit * left * right) continue;
    if (left - penalty < leastWeight || right - penalty < leastWeight) continue;
    merit = (CLEARLY * excess * excess) / (left * right);
    best.merit = merit;
    best.column = column;
    best.bin = slot - lowest;
    best.right = sum - penalty;
  }
  return sum - penalty;
}

/** Settles what the training rows leave open: a run of empty bins, and missing values where there were none. */
function settle(histogram: number, total: number): void {
  const { histograms, slotStarts } = held;
  const lowest = histogram + slotStarts[best.column];
  const missing = histogram + slotStarts[best.column + 1] - 1;
  while (best.bin > 1 && histograms[lowest + best.bin - 1] === 0) best.bin--;
  if (histograms[missing] === 0)
    best.missingSide = Number(2 * hessianOf(best.right) > hessianOf(total));
}

/**
 * Searches the candidate columns `first` to `last` of a node whose packed sum is `total`, and fills `best`.
 * Those with enough weight to split a descendant are listed from `last` on; returns where they end.
 */
export function findSplit(histogram: number, total: number, first: number, last: number): number {
  const { histograms, candidates, slotStarts } = held;
  const { penalty, leastWeight, leastGain } = limits;
  const squared = gradientOf(total) * gradientOf(total);
  const both = hessianOf(total) + 2 * penalty;
  best.column = NO_SPLIT;
  best.merit = (leastGain + squared / (both - penalty) - squared / both) / both;
  let end = last;
  for (let index = first; index < last; index++) {
    const column = candidates[index];
    const lowest = histogram + slotStarts[column];
    const missing = histogram + slotStarts[column + 1] - 1;
    const absent = histograms[missing];
    if (absent !== 0) {
      scan(column, lowest, missing, total);
      if (best.column === column) best.missingSide = 1;
    }
    const { merit } = best;
    const listed = absent + scan(column, lowest, missing - 1, total);
    if (best.merit > merit) best.missingSide = 0;
    candidates[end] = column;
    end += Number(hessianOf(listed) >= leastWeight);
  }
  if (best.column !== NO_SPLIT) settle(histogram, total);
  return end;
}
