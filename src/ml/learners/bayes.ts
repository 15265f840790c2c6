import { toSparse, zeros } from '../../math/matrix.ts';
import { columnMoments } from '../../math/moments.ts';
import { posterior, type Additive } from '../generative/posterior.ts';
import type { Learner } from '../learner.ts';

/**
 * Gaussian naive Bayes as in scikit-learn: variances over n, each widened by `smoothing` times the
 * largest variance of any column, and class shares as priors. A constant column is left out.
 */
const bayes: Learner<{ smoothing: number }, Additive> = {
  name: 'bayes',
  title: 'Gaussian naive Bayes',
  summary: 'Weighs each predictor on its own, as a bell curve in each class.',
  settings: {
    smoothing: {
      type: 'number',
      title: 'Smoothing',
      help: 'Widens every bell curve, so that a value never seen in a class does not rule it out.',
      default: 1e-9,
      min: 1e-9,
      max: 1,
      search: [1e-9, 0.001, 0.01, 0.1, 1],
    },
  },

  fit({ features, labels, classes }, { smoothing }) {
    const sparse = toSparse(features);
    const { columns } = sparse;
    const overall = columnMoments(sparse).variances.values;
    const widening = smoothing * overall.reduce((most, variance) => Math.max(most, variance), 0);
    const { sizes, means, variances } = columnMoments(sparse, labels, classes.length);
    const weights = zeros(classes.length, columns);
    const squareWeights = zeros(classes.length, columns);
    const biases = Float64Array.from(sizes, Math.log);
    for (let label = 0; label < classes.length; label++) {
      for (let column = 0, cell = label * columns; column < columns; column++, cell++) {
        if (overall[column] === 0) continue;
        const variance = variances.values[cell] + widening;
        weights.values[cell] = means.values[cell] / variance;
        squareWeights.values[cell] = -0.5 / variance;
        biases[label] -= (Math.log(variance) + means.values[cell] ** 2 / variance) / 2;
      }
    }
    return { biases, weights, squareWeights };
  },

  predict: posterior,
};

export default bayes;
