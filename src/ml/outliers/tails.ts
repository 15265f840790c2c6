/** COPOD (Li and others 2020): how far into its column's tail each value lies, summed over the columns. */
import { columnOf, type DenseMatrix } from '../../math/matrix.ts';
import { mean } from '../../math/vectors.ts';
import { countBelow } from './percentiles.ts';

export interface Tails {
  /** The column's different values, in order. */
  steps: Float64Array;
  /** For a value just below step s at 2s, and for the step itself at 2s + 1. */
  surprises: Float64Array;
}

function tailsOf(sorted: Float64Array): Tails {
  const rows = sorted.length;
  const centre = mean(sorted);
  const leansLeft = mean(sorted.map((value) => (value - centre) ** 3)) < 0;
  const surprise = (notAbove: number, notBelow: number) => {
    const left = Math.log((rows + 1) / (notAbove + 1));
    const right = Math.log((rows + 1) / (notBelow + 1));
    return Math.max(leansLeft ? left : right, (left + right) / 2);
  };
  const steps = sorted.filter((value, row) => value !== sorted[row - 1]);
  const surprises = new Float64Array(2 * steps.length + 1);
  for (let step = 0, below = 0; step < steps.length; step++) {
    const notBelow = rows - below;
    surprises[2 * step] = surprise(below, notBelow);
    while (sorted[below] === steps[step]) below++;
    surprises[2 * step + 1] = surprise(below, notBelow);
  }
  surprises[2 * steps.length] = surprise(rows, 0);
  return { steps, surprises };
}

export function fitTails(data: DenseMatrix): Tails[] {
  return Array.from({ length: data.columns }, (_, column) =>
    tailsOf(columnOf(data, column).sort()),
  );
}

export function tailScores(tails: Tails[], { rows, columns, values }: DenseMatrix): Float64Array {
  const scores = new Float64Array(rows);
  tails.forEach(({ steps, surprises }, column) => {
    for (let row = 0; row < rows; row++) {
      const value = values[row * columns + column];
      const step = countBelow(steps, value);
      scores[row] += surprises[2 * step + +(step < steps.length && steps[step] === value)];
    }
  });
  return scores;
}
