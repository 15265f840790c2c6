import { rowOf, toSparse, zeros } from '../../math/matrix.ts';
import { sum, tally } from '../../math/vectors.ts';
import { posterior, type Additive } from '../generative/posterior.ts';
import type { Learner } from '../learner.ts';

/**
 * Multinomial naive Bayes with additive smoothing and class shares as priors, as in scikit-learn. A
 * negative value, such as one below the range that was scaled in training, counts as 0.
 */
const multinomialBayes: Learner<{ smoothing: number }, Additive> = {
  name: 'multinomial-bayes',
  title: 'Multinomial naive Bayes',
  summary: 'Weighs each phrase or word on its own, by how often each class has it.',
  settings: {
    smoothing: {
      type: 'number',
      title: 'Smoothing',
      help: 'Added to every count, so that something never seen in a class does not rule it out.',
      default: 1,
      min: 0.0001,
      max: 100,
      search: [0.01, 0.03, 0.1, 0.3, 1],
    },
  },

  fit({ features, labels, classes }, { smoothing }) {
    const { rows, columns, starts, indices, values } = toSparse(features);
    const weights = zeros(classes.length, columns);
    weights.values.fill(smoothing);
    for (let row = 0; row < rows; row++) {
      for (let entry = starts[row]; entry < starts[row + 1]; entry++)
        weights.values[labels[row] * columns + indices[entry]] += Math.max(0, values[entry]);
    }
    classes.forEach((_, label) => {
      const counts = rowOf(weights, label);
      const total = sum(counts);
      counts.set(counts.map((count) => Math.log(count / total)));
    });
    return { weights, biases: Float64Array.from(tally(labels, classes.length), Math.log) };
  },

  predict: (model, features) =>
    posterior(model, { ...features, values: features.values.map((value) => Math.max(0, value)) }),
};

export default multinomialBayes;
