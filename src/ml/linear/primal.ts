import { minimise } from '../../math/lbfgs.ts';
import { sum } from '../../math/vectors.ts';
import type { Penalty, Problem, Solver } from './problem.ts';
import { addRow, scoreRow } from './row-kernels.ts';

/** A gradient understates the distance left to go when columns are correlated. */
const CAUTION = 0.003;
/** More so under a lasso, which flattens the objective where a ridge curves it. */
const LASSO_CAUTION = 0.0002;

/** Each column's weighted mean, and its weighted sum of squares about that mean. */
function spreadOf({ features: { rows, columns, starts, indices, values }, weights }: Problem) {
  const total = sum(weights);
  const means = new Float64Array(columns);
  const squares = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      means[indices[entry]] += (weights[row] * values[entry]) / total;
      squares[indices[entry]] += weights[row] * values[entry] ** 2;
    }
  }
  return {
    total,
    means,
    squares: squares.map((raw, column) => Math.max(raw - total * means[column] ** 2, 0)),
  };
}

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

/**
 * L-BFGS, or OWL-QN under a lasso. It searches as if every column were centred and of equal curvature,
 * which takes several times fewer steps, while the matrix stays sparse and the answer the same.
 */
export function primalSolver(problem: Problem): Solver {
  const { features, outputs, loss } = problem;
  const { total, means, squares } = spreadOf(problem);
  const intercepts = features.columns * outputs;
  const vector = () => new Float64Array(intercepts + outputs);
  const [point, coefficients, slopes] = [vector(), vector(), vector()];
  let scales = vector().fill(1);

  function setCoefficients(from: Float64Array): void {
    for (let at = 0; at < from.length; at++) coefficients[at] = from[at] * scales[at];
    for (let column = 0, at = 0; column < means.length; column++) {
      for (let output = 0; output < outputs; output++) {
        coefficients[intercepts + output] -= means[column] * coefficients[at++];
      }
    }
  }

  return (penalty) => {
    const { cost, lasso, tolerance } = penalty;
    const previous = scales;
    scales = scales.map((_, at) => {
      const spread = at < intercepts ? squares[Math.floor(at / outputs)] : total;
      return 1 / Math.sqrt(1 + cost * loss.curvature * spread);
    });
    for (let at = 0; at < point.length; at++) point[at] *= previous[at] / scales[at];

    const objective = (from: Float64Array, gradient: Float64Array) => {
      setCoefficients(from);
      const value = smoothLoss(problem, penalty, coefficients, slopes);
      for (let column = 0, at = 0; column <= means.length; column++) {
        const shift = column < means.length ? means[column] : 0;
        for (let output = 0; output < outputs; output++, at++) {
          gradient[at] = (slopes[at] - shift * slopes[intercepts + output]) * scales[at];
        }
      }
      return value;
    };
    const converged = minimise(objective, point, {
      tolerance: Math.sqrt(2 * (lasso > 0 ? LASSO_CAUTION : CAUTION) * tolerance * cost * total),
      lasso:
        lasso > 0 ? scales.map((scale, at) => (at < intercepts ? lasso * scale : 0)) : undefined,
    });
    setCoefficients(point);
    return { coefficients: coefficients.slice(), converged };
  };
}
