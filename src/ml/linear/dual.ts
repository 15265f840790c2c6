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

/** What the passes share. Their functions stand outside the solver, so all folds use one compiled copy. */
interface Ascent extends Problem {
  reaches: Float64Array;
  coefficients: Float32Array;
  intercepts: Float32Array;
  interceptReach: number;
  duals: Float64Array;
  dualSums: Float64Array;
  scores: Float64Array;
  /** The rows, of which the first `active` are not at rest. */
  order: Int32Array;
  active: number;
}

/** Returns the row's duality gap, and takes a step unless that is negligible. */
function stepRow(ascent: Ascent, row: number, cost: number, negligible: number): number {
  const { features, coefficients, intercepts, interceptReach, duals, dualSums, scores } = ascent;
  const at = row * scores.length;
  scoreRow(features, row, coefficients, scores);
  const reach = ascent.reaches[row] + interceptReach;
  const gap = ascent.loss.ascend(
    scores,
    ascent.targets[row],
    duals,
    at,
    cost * ascent.weights[row],
    reach,
  );
  if (gap <= negligible) return gap;
  addRow(features, row, scores, coefficients);
  for (let output = 0; output < scores.length; output++) {
    duals[at + output] += scores[output];
    dualSums[output] += scores[output];
    intercepts[output] += interceptReach * scores[output];
  }
  return gap;
}

/** Visits the active rows, moves those at rest behind them, and returns their duality gap. */
function passRows(ascent: Ascent, cost: number, negligible: number): number {
  const { order, weights, active } = ascent;
  let gap = 0;
  ascent.active = 0;
  for (let index = 0; index < active; index++) {
    const row = order[index];
    const rowGap = stepRow(ascent, row, cost, negligible);
    gap += rowGap * weights[row];
    if (rowGap <= negligible) continue;
    order[index] = order[ascent.active];
    order[ascent.active++] = row;
  }
  return gap;
}

/** The multipliers' step. Returns the intercepts' part of the duality gap. */
function stepIntercepts({ intercepts, interceptReach, dualSums }: Ascent, cost: number): number {
  let gap = 0;
  for (let output = 0; output < intercepts.length; output++) {
    intercepts[output] += interceptReach * dualSums[output];
    gap += (interceptReach * dualSums[output] ** 2) / cost;
  }
  return gap;
}

/**
 * Stochastic dual coordinate ascent (Shalev-Shwartz and Zhang 2013), which needs few passes when rows
 * are short and columns many, as with words. The method of multipliers frees the intercepts of the
 * penalty. It takes no lasso, and costs must come in rising order.
 */
export function dualSolver(problem: Problem, reaches: Float64Array, seed: number): Solver {
  const { features, targets, weights, outputs, loss } = problem;
  const coefficients = new Float32Array((features.columns + 1) * outputs);
  const order = range(features.rows);
  const ascent: Ascent = {
    features,
    targets,
    weights,
    outputs,
    loss,
    reaches,
    coefficients,
    intercepts: coefficients.subarray(-outputs),
    interceptReach: INTERCEPT_SHARE * mean(reaches) || 1,
    duals: new Float64Array(features.rows * outputs),
    dualSums: new Float64Array(outputs),
    scores: new Float64Array(outputs),
    order,
    active: order.length,
  };
  const random = seededRandom(seed);

  return ({ cost, tolerance }) => {
    const allowed = GAP_LAG * tolerance * sum(weights);
    let converged = false;
    for (let passes = 0, isClose = false; passes < MOST_PASSES && !converged; passes++) {
      if (isClose || passes % FULL_PASS_EVERY === 0) ascent.active = order.length;
      const isFull = ascent.active === order.length;
      shuffle(order.subarray(0, ascent.active), random);
      const gap = passRows(ascent, cost, REST_SHARE * tolerance) + stepIntercepts(ascent, cost);
      isClose = gap <= allowed;
      converged = isClose && isFull;
    }
    return { coefficients: coefficients.slice(), converged };
  };
}
