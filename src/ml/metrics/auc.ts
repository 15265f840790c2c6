import type { DenseMatrix } from '../../math/matrix.ts';
import { meanOfDefined, type Figure } from './figure.ts';

/**
 * The area under one class's ROC curve against the rest: the chance that a case of the class scores
 * above another case, a tie counting half (Mann-Whitney). Undefined unless both kinds are present.
 */
export function classAuc(truth: Int32Array, probabilities: DenseMatrix, label: number): Figure {
  const { values, columns } = probabilities;
  // Members fill the buffer from the front and the rest from the back, to be sorted apart.
  const scores = new Float64Array(truth.length);
  let members = 0;
  for (let row = 0, back = truth.length; row < truth.length; row++) {
    scores[truth[row] === label ? members++ : --back] = values[row * columns + label];
  }
  if (members === 0) return { value: null, reason: 'No tested case is of this class.' };
  if (members === truth.length)
    return { value: null, reason: 'Every tested case is of this class.' };

  const others = scores.subarray(members).sort();
  let below = 0;
  let notAbove = 0;
  let wins = 0;
  for (const score of scores.subarray(0, members).sort()) {
    while (below < others.length && others[below] < score) below++;
    while (notAbove < others.length && others[notAbove] <= score) notAbove++;
    wins += (below + notAbove) / 2;
  }
  return { value: wins / (members * others.length) };
}

/** The mean one-against-rest AUC of the classes for which it is defined. */
export function macroAuc(truth: Int32Array, probabilities: DenseMatrix): Figure {
  const classes = Array.from({ length: probabilities.columns }, (_, label) =>
    classAuc(truth, probabilities, label),
  );
  return meanOfDefined(classes, 'The tested cases are all of one class.');
}
