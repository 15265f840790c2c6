import { rowOf, toSparse, zeros, type DenseMatrix, type Matrix } from '../../math/matrix.ts';
import { softmax } from '../../math/vectors.ts';

/** A class's log-score is its bias plus, for each value x, x·weight + x²·squareWeight. */
export interface Additive {
  /** −∞ for a class with no training cases. */
  biases: Float64Array;
  /** A row for each class. */
  weights: DenseMatrix;
  squareWeights?: DenseMatrix;
}

/** Class probabilities, in work proportional to the non-zero values. */
export function posterior(
  { biases, weights, squareWeights }: Additive,
  features: Matrix,
): DenseMatrix {
  const { rows, columns, starts, indices, values } = toSparse(features);
  const probabilities = zeros(rows, biases.length);
  for (let row = 0; row < rows; row++) {
    const scores = rowOf(probabilities, row);
    for (let label = 0; label < biases.length; label++) {
      let score = biases[label];
      for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
        const cell = label * columns + indices[entry];
        const value = values[entry];
        score += value * (weights.values[cell] + value * (squareWeights?.values[cell] ?? 0));
      }
      scores[label] = score;
    }
    softmax(scores);
  }
  return probabilities;
}
