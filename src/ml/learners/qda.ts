import { halfLogDeterminant, whiten } from '../../math/covariance.ts';
import { rowOf, toDense, zeros, type DenseMatrix } from '../../math/matrix.ts';
import { rescale, type Scales } from '../../math/rescale.ts';
import { softmax } from '../../math/vectors.ts';
import { quoted } from '../../wording.ts';
import { checkCovarianceSize } from '../covariance-limit.ts';
import {
  classGaussians,
  shrinkageNote,
  shrinkageSetting,
  shrunkFactor,
  type Shrinkage,
} from '../generative/class-gaussians.ts';
import type { Learner } from '../learner.ts';

const TITLE = 'Quadratic discriminant analysis';

interface Gaussian {
  mean: Float64Array;
  factor: DenseMatrix;
  bias: number;
}

interface Model extends Shrinkage {
  scales: Scales;
  /** Null for a class with no training cases. */
  classes: (Gaussian | null)[];
  /** The classes with no more cases than varying predictors. */
  singular: string[];
}

function logScore({ mean, factor, bias }: Gaussian, row: Float64Array, gaps: Float64Array): number {
  for (let column = 0; column < row.length; column++) gaps[column] = row[column] - mean[column];
  whiten(factor, gaps);
  let score = bias;
  for (let column = 0; column < row.length; column++) score -= gaps[column] ** 2 / 2;
  return score;
}

/**
 * Gaussian classes, each with its own shrunk covariance over n, and class shares as priors. It equals
 * scikit-learn's `eigen` solver with shrinkage, on standardised columns less the constant ones.
 */
const qda: Learner<Shrinkage, Model> = {
  name: 'qda',
  title: TITLE,
  summary: 'Lets each class vary in its own way, which takes many cases of each.',
  settings: { shrinkage: shrinkageSetting(0.1) },

  fit(training, { shrinkage }) {
    checkCovarianceSize(TITLE, training.features, training.classes.length);
    const gaussians = classGaussians(training);
    const singular: string[] = [];
    const classes = training.classes.map((name, label) => {
      const { size, mean, covariance } = gaussians.ofClass(label);
      if (size === 0) return null;
      if (size <= gaussians.varying.length) singular.push(name);
      const factor = shrunkFactor(covariance, gaussians.varying, shrinkage);
      return { mean, factor, bias: Math.log(size) - halfLogDeterminant(factor) };
    });
    return { scales: gaussians.scales, classes, singular, shrinkage };
  },

  predict({ scales, classes }, features) {
    const standardised = toDense(rescale(scales, features));
    const probabilities = zeros(features.rows, classes.length);
    const gaps = new Float64Array(features.columns);
    for (let row = 0; row < features.rows; row++) {
      const scores = rowOf(probabilities, row);
      classes.forEach((gaussian, label) => {
        scores[label] = gaussian ? logScore(gaussian, rowOf(standardised, row), gaps) : -Infinity;
      });
      softmax(scores);
    }
    return probabilities;
  },

  notes: ({ shrinkage, singular }) => [
    shrinkageNote(TITLE, shrinkage),
    ...singular.map(
      (name) =>
        `${quoted(name)} has no more training cases than predictors, so its covariance rests partly on that regularisation.`,
    ),
  ],
};

export default qda;
