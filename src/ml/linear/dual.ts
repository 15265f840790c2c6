import { seededRandom, shuffle } from '../../math/random.ts';
import { mean, range, sum } from '../../math/vectors.ts';
import type { Problem, Solver } from './problem.ts';
import { addRow, scoreRow } from './row-kernels.ts';

const MOST_PASSES = 1000;
/** A pass sums each row's gap before that row's step, so it overstates what is left about this many times. */
const GAP_LAG = 3;
/** A row rests while its gap is under this share of the tolerance. */
const REST_SHARE = 0.1;
/** Resting rows are visited only this often, and before stopping. */
const FULL_PASS_EVERY = 4;
/** The intercept moves like a column whose square is this share of the mean row's squared length. */
const INTERCEPT_SHARE = 0.05;

/** Each row's squared length. */
export function reachesOf({ features: { rows, starts, values } }: Problem): Float64Array {
  const reaches = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let squares = 0;
    for (let entry = starts[row]; entry < starts[row + 1]; entry++)
      squares += values[entry] * values[entry];
    reaches[row] = squares;
  }
  return reaches;
}

/**
 * Stochastic dual coordinate ascent (Shalev-Shwartz and Zhang 2013), which needs few passes when rows
 * are short and columns many, as with words. The method of multipliers frees the intercepts of the
 * penalty. It takes no lasso, and costs must come in rising order.
 */
export function dualSolver(problem: Problem, reaches: Float64Array, seed: number): Solver {
  const { features, targets, weights, outputs, loss } = problem;
  const coefficients = new Float32Array((features.columns + 1) * outputs);
  const intercepts = coefficients.subarray(-outputs);
  const interceptReach = INTERCEPT_SHARE * mean(reaches) || 1;
  const duals = new Float64Array(features.rows * outputs);
  const dualSums = new Float64Array(outputs);
  const scores = new Float64Array(outputs);
  const order = range(features.rows);
  const random = seededRandom(seed);
  let active = order.length;

  /** Visits the active rows, moves those at rest behind them, and returns the duality gap. */
  function pass(cost: number, negligible: number): number {
    let gap = 0;
    let kept = 0;
    for (let index = 0; index < active; index++) {
      const row = order[index];
      const at = row * outputs;
      scoreRow(features, row, coefficients, scores);
      const reach = reaches[row] + interceptReach;
      const rowGap = loss.ascend(scores, targets[row], duals, at, cost * weights[row], reach);
      gap += rowGap * weights[row];
      if (rowGap <= negligible) continue;
      addRow(features, row, scores, coefficients);
      for (let output = 0; output < outputs; output++) {
        duals[at + output] += scores[output];
        dualSums[output] += scores[output];
        intercepts[output] += interceptReach * scores[output];
      }
      order[index] = order[kept];
      order[kept++] = row;
    }
    active = kept;
    for (let output = 0; output < outputs; output++) {
      intercepts[output] += interceptReach * dualSums[output];
      gap += (interceptReach * dualSums[output] ** 2) / cost;
    }
    return gap;
  }

  return ({ cost, tolerance }) => {
    const allowed = GAP_LAG * tolerance * sum(weights);
    let converged = false;
    for (let passes = 0, isClose = false; passes < MOST_PASSES && !converged; passes++) {
      if (isClose || passes % FULL_PASS_EVERY === 0) active = order.length;
      const isFull = active === order.length;
      shuffle(order.subarray(0, active), random);
      isClose = pass(cost, REST_SHARE * tolerance) <= allowed;
      converged = isClose && isFull;
    }
    return { coefficients: coefficients.slice(), converged };
  };
}
