import { argmax, tally } from '../../math/vectors.ts';
import { confusionMatrix, scoresOf } from './confusion.ts';
import { ratio, type Figure } from './figure.ts';
import type { Measure } from './reweigh.ts';

export interface Baseline extends Record<Measure, Figure> {
  /** The largest class among the tested cases. */
  label: number;
}

/** What always guessing the largest class would score on the tested cases. */
export function trivialBaseline(truth: Int32Array, classCount: number): Baseline {
  const sizes = tally(truth, classCount);
  const label = argmax(sizes);
  const guesses = new Int32Array(truth.length).fill(label);
  const others = truth.length - sizes[label];
  return {
    label,
    ...scoresOf(confusionMatrix(truth, guesses, classCount)),
    auc: ratio(others / 2, others, 'The tested cases are all of one class.'),
  };
}
