import { toSparse, zeros, type DenseMatrix, type Matrix } from './matrix.ts';
import { tally } from './vectors.ts';

/** A row for each group and a column for each of the matrix's. A group with no rows is all 0. */
export interface Moments {
  sizes: Int32Array;
  means: DenseMatrix;
  /** Divided by the group's size, not by one less. */
  variances: DenseMatrix;
  /** How many values are not 0. */
  filled: DenseMatrix;
}

/**
 * Each column's mean and variance within groups of rows; by default all rows are one group. Two passes
 * over the non-zero values. A variance that is only rounding error, as of a constant 0.1, becomes 0.
 */
export function columnMoments(
  matrix: Matrix,
  groups: Int32Array = new Int32Array(matrix.rows),
  groupCount = 1,
): Moments {
  const { rows, columns, starts, indices, values } = toSparse(matrix);
  const sizes = tally(groups, groupCount);
  const [means, variances, filled] = [0, 0, 0].map(() => zeros(groupCount, columns));
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const cell = groups[row] * columns + indices[entry];
      means.values[cell] += values[entry] / sizes[groups[row]];
      if (values[entry] !== 0) filled.values[cell]++;
    }
  }
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const cell = groups[row] * columns + indices[entry];
      if (values[entry] !== 0) variances.values[cell] += (values[entry] - means.values[cell]) ** 2;
    }
  }
  sizes.forEach((size, group) => {
    for (let cell = group * columns; size > 0 && cell < (group + 1) * columns; cell++) {
      const square = means.values[cell] ** 2;
      const variance = (variances.values[cell] + (size - filled.values[cell]) * square) / size;
      variances.values[cell] = variance > square * (size * Number.EPSILON) ** 2 ? variance : 0;
    }
  });
  return { sizes, means, variances, filled };
}
