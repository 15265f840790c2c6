/**
 * Exact limits for a count: it falls below `low`, and above `high`, each with probability `tail` at most.
 * They are SciPy's `ppf(tail)` and `isf(tail)`.
 */
import type { Interval } from './intervals.ts';
import { sum } from './vectors.ts';

/** Probabilities smaller than this share of the mode's are left out. */
const NEGLIGIBLE = 1e-30;

/** Walks out from the mode by `ratio(k)` = P(k + 1) / P(k), so that no factorial overflows. */
function limitsOf(mode: number, ratio: (count: number) => number, tail: number): Interval {
  const below: number[] = [];
  for (let count = mode, weight = 1; count > 0 && weight > NEGLIGIBLE; count--)
    below.push((weight /= ratio(count - 1)));
  const above: number[] = [];
  for (let count = mode, weight = 1; weight > NEGLIGIBLE; count++)
    above.push((weight *= ratio(count)));
  const allowed = tail * (sum(below) + 1 + sum(above));
  const reach = (weights: number[]) => {
    let steps = weights.length;
    for (let outside = 0; steps > 0 && (outside += weights[steps - 1]) <= allowed;) steps--;
    return steps;
  };
  return { low: mode - reach(below), high: mode + reach(above) };
}

export function poissonLimits(mean: number, tail: number): Interval {
  return limitsOf(Math.floor(mean), (count) => mean / (count + 1), tail);
}

export function binomialLimits(trials: number, chance: number, tail: number): Interval {
  if (chance >= 1) return { low: trials, high: trials };
  const odds = chance / (1 - chance);
  const mode = Math.floor((trials + 1) * chance);
  return limitsOf(mode, (count) => (odds * (trials - count)) / (count + 1), tail);
}
