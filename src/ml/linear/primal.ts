import { minimise } from '../../math/lbfgs.ts';
import type { Penalty, Problem, Solver } from './problem.ts';
import { addRow, scoreRow } from './row-kernels.ts';
import { spreadOf, whiteningFor, type Whitening } from './whitening.ts';

/** A gradient understates the distance left to go: a little once whitened, and much when columns stay correlated. */
const WHITENED_CAUTION = 0.01;
const CAUTION = 0.003;
/** More so under a lasso, which flattens the objective where a ridge curves it. */
const LASSO_CAUTION = 0.0002;

/** The objective without its lasso. Writes the gradient into `slopes`. */
function smoothLoss(
  problem: Problem,
  { cost, lasso }: Penalty,
  coefficients: Float64Array,
  slopes: Float64Array,
) {
  const { features, targets, weights, outputs, loss } = problem;
  const intercepts = coefficients.length - outputs;
  const scores = new Float64Array(outputs);
  let value = 0;
  for (let at = 0; at < intercepts; at++) {
    value += ((slopes[at] = (1 - lasso) * coefficients[at]) * coefficients[at]) / 2;
  }
  slopes.fill(0, intercepts);
  for (let row = 0; row < features.rows; row++) {
    const weight = cost * weights[row];
    scoreRow(features, row, coefficients, scores);
    value += weight * loss.slope(scores, targets[row]);
    for (let output = 0; output < outputs; output++)
      slopes[intercepts + output] += scores[output] *= weight;
    addRow(features, row, scores, slopes);
  }
  return value;
}

function cautionFor({ isFull }: Whitening, { lasso }: Penalty): number {
  if (lasso > 0) return LASSO_CAUTION;
  return isFull ? WHITENED_CAUTION : CAUTION;
}

/**
 * L-BFGS, or OWL-QN under a lasso. It searches as if the columns were whitened, which takes several times
 * fewer steps, while the matrix stays sparse and the answer the same.
 */
export function primalSolver(problem: Problem): Solver {
  const { features, outputs } = problem;
  const spread = spreadOf(problem);
  const intercepts = features.columns * outputs;
  const coefficients = new Float64Array(intercepts + outputs);

  return (penalty) => {
    const { cost, lasso, tolerance } = penalty;
    const whitening = whiteningFor(problem, spread, penalty);
    const point = whitening.pointOf(coefficients);
    const objective = (from: Float64Array, gradient: Float64Array) => {
      whitening.writeCoefficients(from, coefficients);
      const value = smoothLoss(problem, penalty, coefficients, gradient);
      whitening.turnSlopes(gradient);
      return value;
    };
    const lassoAt = (_: number, at: number) =>
      at < intercepts ? lasso * whitening.scales[Math.floor(at / outputs)] : 0;
    const converged = minimise(objective, point, {
      tolerance: Math.sqrt(2 * cautionFor(whitening, penalty) * tolerance * cost * spread.total),
      lasso: lasso > 0 ? point.map(lassoAt) : undefined,
      firstStep: whitening.isFull ? 1 : undefined,
    });
    whitening.writeCoefficients(point, coefficients);
    return { coefficients: coefficients.slice(), converged };
  };
}
