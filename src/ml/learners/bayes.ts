import { rowOf, toDense, zeros, type DenseMatrix } from '../../math/matrix.ts';
import { softmax, tally } from '../../math/vectors.ts';
import type { Learner } from '../learner.ts';

interface Model {
  counts: Int32Array;
  means: DenseMatrix;
  variances: DenseMatrix;
}

/** Gaussian naive Bayes. Every variance is widened a little, so a constant column is harmless. */
const bayes: Learner<Record<never, never>, Model> = {
  name: 'bayes',
  title: 'Naive Bayes',
  summary: 'Weighs each predictor on its own.',
  settings: {},

  fit({ features, labels, classes }) {
    const dense = toDense(features);
    const counts = tally(labels, classes.length);
    const means = zeros(classes.length, dense.columns);
    const variances = zeros(classes.length, dense.columns);
    variances.values.fill(1e-9);
    labels.forEach((label, row) =>
      rowOf(dense, row).forEach(
        (value, column) => (rowOf(means, label)[column] += value / counts[label]),
      ),
    );
    labels.forEach((label, row) =>
      rowOf(dense, row).forEach((value, column) => {
        rowOf(variances, label)[column] +=
          (value - rowOf(means, label)[column]) ** 2 / counts[label];
      }),
    );
    return { counts, means, variances };
  },

  predict({ counts, means, variances }, features) {
    const dense = toDense(features);
    const probabilities = zeros(dense.rows, counts.length);
    for (let row = 0; row < dense.rows; row++) {
      const scores = rowOf(probabilities, row);
      counts.forEach((count, label) => {
        scores[label] = rowOf(dense, row).reduce((score, value, column) => {
          const variance = rowOf(variances, label)[column];
          return (
            score - (Math.log(variance) + (value - rowOf(means, label)[column]) ** 2 / variance) / 2
          );
        }, Math.log(count));
      });
      softmax(scores);
    }
    return probabilities;
  },
};

export default bayes;
