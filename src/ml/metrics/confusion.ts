import { sum } from '../../math/vectors.ts';
import { meanOfDefined, ratio, type Figure } from './figure.ts';

/** Counts of cases, as `confusion[true][predicted]`. */
export type Confusion = number[][];

export interface ClassScores {
  cases: number;
  predicted: number;
  found: number;
  recall: Figure;
  precision: Figure;
  f1: Figure;
}

export interface Scores {
  accuracy: Figure;
  /** The mean recall of the classes that have cases. */
  balancedAccuracy: Figure;
  /** The mean F1 of the classes that have cases or were predicted, as in scikit-learn. */
  macroF1: Figure;
}

export function confusionMatrix(
  truth: Int32Array,
  predicted: Int32Array,
  classCount: number,
): Confusion {
  const confusion = Array.from({ length: classCount }, () => Array<number>(classCount).fill(0));
  for (let row = 0; row < truth.length; row++) confusion[truth[row]][predicted[row]]++;
  return confusion;
}

export function classScoresOf(confusion: Confusion): ClassScores[] {
  return confusion.map((row, label) => {
    const found = row[label];
    const cases = sum(row);
    const predicted = sum(confusion.map((other) => other[label]));
    return {
      cases,
      predicted,
      found,
      recall: ratio(found, cases, 'No tested case is of this class.'),
      precision: ratio(found, predicted, 'The model never chose this class.'),
      f1: ratio(2 * found, cases + predicted, 'This class was neither tested nor chosen.'),
    };
  });
}

export function scoresOf(confusion: Confusion): Scores {
  const classes = classScoresOf(confusion);
  const reason = 'No case was tested.';
  return {
    accuracy: ratio(
      sum(classes.map(({ found }) => found)),
      sum(classes.map(({ cases }) => cases)),
      reason,
    ),
    balancedAccuracy: meanOfDefined(
      classes.map(({ recall }) => recall),
      reason,
    ),
    macroF1: meanOfDefined(
      classes.map(({ f1 }) => f1),
      reason,
    ),
  };
}
