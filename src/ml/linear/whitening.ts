/**
 * The variables in which the primal search runs: those in which the objective is nearly round. Columns are
 * centred and given equal curvature, and where they are few, freed of their correlations too.
 */
import {
  covarianceOf,
  factorise,
  multiplyTransposed,
  solveTransposed,
  whiten,
} from '../../math/covariance.ts';
import { takeRows, type DenseMatrix } from '../../math/matrix.ts';
import { range, sum } from '../../math/vectors.ts';
import type { Penalty, Problem } from './problem.ts';

/** Correlations need only be rough, so they come from this many evenly spaced rows for each column. */
const ROWS_PER_COLUMN = 12;
/** Added to their diagonal, since a sample can make a direction look flatter than it is. */
const DAMPING = 0.05;
/** They are left alone when factorising them would cost more than about this many passes over the rows. */
const MOST_PASSES = 4;

interface Spread {
  total: number;
  /** Each column's weighted mean, and its weighted sum of squares about that mean. */
  means: Float64Array;
  squares: Float64Array;
  covariance?: DenseMatrix;
}

export interface Whitening {
  /** Whether correlations are removed. If not, a variable is its coefficient over its column's scale. */
  isFull: boolean;
  scales: Float64Array;
  pointOf(coefficients: Float64Array): Float64Array;
  writeCoefficients(point: Float64Array, coefficients: Float64Array): void;
  /** Turns slopes along the coefficients into slopes along the variables, in place. */
  turnSlopes(slopes: Float64Array): void;
}

export function spreadOf({ features, weights }: Problem): Spread {
  const { rows, columns, starts, indices, values } = features;
  const total = sum(weights);
  const means = new Float64Array(columns);
  const squares = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
      const weighed = weights[row] * values[entry];
      means[indices[entry]] += weighed;
      squares[indices[entry]] += weighed * values[entry];
    }
  }
  for (let column = 0; column < columns; column++) {
    means[column] /= total;
    squares[column] = Math.max(squares[column] - total * means[column] ** 2, 0);
  }
  return { total, means, squares };
}

function sampleCovariance({ features }: Problem): DenseMatrix {
  const size = Math.min(features.rows, ROWS_PER_COLUMN * features.columns);
  const sample = range(size).map((index) => Math.floor((index * features.rows) / size));
  return covarianceOf(takeRows(features, sample)).covariance;
}

/** The Cholesky factor of the objective's typical curvature, among columns scaled to a curvature of 1. */
function factorOf(covariance: DenseMatrix, stiffness: number, scales: Float64Array): DenseMatrix {
  const { columns } = covariance;
  const values = new Float64Array(columns * columns);
  for (let row = 0; row < columns; row++) {
    for (let column = 0, cell = row * columns; column <= row; column++, cell++)
      values[cell] = stiffness * covariance.values[cell] * scales[row] * scales[column];
    const diagonal = row * columns + row;
    values[diagonal] = Math.max(values[diagonal] + scales[row] ** 2, 1) * (1 + DAMPING);
  }
  return factorise({ ...covariance, values });
}

export function whiteningFor(problem: Problem, spread: Spread, penalty: Penalty): Whitening {
  const { features, outputs, loss } = problem;
  const { columns } = features;
  const { total, means, squares } = spread;
  const curvature = penalty.cost * loss.curvature;
  const scales = squares.map((square) => 1 / Math.sqrt(1 + curvature * square));
  const interceptScale = 1 / Math.sqrt(1 + curvature * total);
  const pass = 2 * features.starts[features.rows] * outputs;
  const factor =
    penalty.lasso === 0 && columns ** 3 / 6 <= MOST_PASSES * pass
      ? factorOf((spread.covariance ??= sampleCovariance(problem)), curvature * total, scales)
      : null;
  const intercepts = columns * outputs;
  const line = new Float64Array(factor ? columns : 0);

  function applyFactor(apply: typeof whiten, vector: Float64Array): void {
    for (let output = 0; factor && output < outputs; output++) {
      for (let column = 0; column < columns; column++)
        line[column] = vector[column * outputs + output];
      apply(factor, line);
      for (let column = 0; column < columns; column++)
        vector[column * outputs + output] = line[column];
    }
  }

  return {
    isFull: factor !== null,
    scales,
    pointOf(coefficients) {
      const point = coefficients.slice();
      for (let column = 0, at = 0; column < columns; column++) {
        for (let output = 0; output < outputs; output++, at++) {
          point[intercepts + output] += means[column] * point[at];
          point[at] /= scales[column];
        }
      }
      for (let at = intercepts; at < point.length; at++) point[at] /= interceptScale;
      applyFactor(multiplyTransposed, point);
      return point;
    },
    writeCoefficients(point, coefficients) {
      coefficients.set(point);
      applyFactor(solveTransposed, coefficients);
      for (let at = intercepts; at < point.length; at++) coefficients[at] *= interceptScale;
      for (let column = 0, at = 0; column < columns; column++) {
        for (let output = 0; output < outputs; output++, at++)
          coefficients[intercepts + output] -= means[column] * (coefficients[at] *= scales[column]);
      }
    },
    turnSlopes(slopes) {
      for (let column = 0, at = 0; column < columns; column++) {
        for (let output = 0; output < outputs; output++, at++)
          slopes[at] = (slopes[at] - means[column] * slopes[intercepts + output]) * scales[column];
      }
      for (let at = intercepts; at < slopes.length; at++) slopes[at] *= interceptScale;
      applyFactor(whiten, slopes);
    },
  };
}
