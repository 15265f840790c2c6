/**
 * Predicted counts corrected by the confusion matrix: the "adjusted count" for several classes. It assumes
 * that each class is mistaken for the others as often as in the held-out cases, however common it becomes.
 */
import { inverse, Matrix, SingularValueDecomposition } from 'ml-matrix';
import { sum } from '../../math/vectors.ts';
import type { Confusion } from '../../ml/metrics/confusion.ts';

/** With a smaller singular value, the answers hardly tell some classes apart. */
const WEAKEST = 0.05;

/** A count, and the uncertainty that a correction has added to it. */
export interface Count {
  value: number;
  /** The variance from the model's chance errors, which are independent between periods. */
  noise: number;
  /** The standard deviation from having estimated the matrix, an error that all periods share. */
  drift: number;
}

/** Turns each class's predicted count into its estimated true count, which may be below 0. */
export type Correction = (predicted: number[]) => Count[];

/** Null if the matrix cannot be inverted soundly. A class that was neither tested nor chosen gets 0. */
export function correctionBy(confusion: Confusion): Correction | null {
  const used = [...confusion.keys()].filter(
    (label) => sum(confusion[label]) > 0 || confusion.some((row) => row[label] > 0),
  );
  const rows = used.map((label) => used.map((answer) => confusion[label][answer]));
  const sizes = rows.map(sum);
  if (used.length === 0 || sizes.includes(0)) return null;
  const rates = new Matrix(rows.map((row, truth) => row.map((count) => count / sizes[truth])));
  if (Math.min(...new SingularValueDecomposition(rates).diagonal) < WEAKEST) return null;

  /** `weights[label][answer]`: what one such answer adds to the class's count. */
  const weights = inverse(rates).transpose().to2DArray();
  // One imagined case spread over each row keeps an error that was never seen from seeming impossible.
  const smoothed = rows.map((row, truth) =>
    row.map((count) => (count + 1 / used.length) / (sizes[truth] + 1)),
  );
  const dot = (first: number[], second: number[]) =>
    sum(first.map((value, at) => value * second[at]));
  const variances = weights.map((weight) => {
    const squares = weight.map((value) => value ** 2);
    return smoothed.map((chances) =>
      Math.max(0, dot(chances, squares) - dot(chances, weight) ** 2),
    );
  });

  return (predicted) => {
    const answers = used.map((label) => predicted[label]);
    const values = weights.map((weight) => dot(weight, answers));
    const cases = values.map((value) => Math.max(value, 0));
    const leverage = cases.map((count, truth) => count ** 2 / sizes[truth]);
    const counts = predicted.map(() => ({ value: 0, noise: 0, drift: 0 }));
    used.forEach((label, at) => {
      const drift = Math.sqrt(dot(leverage, variances[at]));
      counts[label] = { value: values[at], noise: dot(cases, variances[at]), drift };
    });
    return counts;
  };
}

/** The added variance of the counts' total. */
export function addedVariance(counts: readonly Count[]): number {
  return sum(counts.map(({ noise }) => noise)) + sum(counts.map(({ drift }) => drift)) ** 2;
}
