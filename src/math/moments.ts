import { toSparse, zeros, type DenseMatrix, type Matrix, type SparseMatrix } from './matrix.ts';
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

function addToMeans(matrix: SparseMatrix, row: number, group: number, moments: Moments): void {
  const { columns, starts, indices, values } = matrix;
  const means = moments.means.values;
  const filled = moments.filled.values;
  const size = moments.sizes[group];
  for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
    if (values[entry] === 0) continue;
    const cell = group * columns + indices[entry];
    means[cell] += values[entry] / size;
    filled[cell]++;
  }
}

function addToSquares(matrix: SparseMatrix, row: number, group: number, moments: Moments): void {
  const { columns, starts, indices, values } = matrix;
  const means = moments.means.values;
  const squares = moments.variances.values;
  for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
    if (values[entry] === 0) continue;
    const cell = group * columns + indices[entry];
    const gap = values[entry] - means[cell];
    squares[cell] += gap * gap;
  }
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
  const sparse = toSparse(matrix);
  const { rows, columns } = sparse;
  const sizes = tally(groups, groupCount);
  const [means, variances, filled] = [0, 0, 0].map(() => zeros(groupCount, columns));
  const moments = { sizes, means, variances, filled };
  for (let row = 0; row < rows; row++) addToMeans(sparse, row, groups[row], moments);
  for (let row = 0; row < rows; row++) addToSquares(sparse, row, groups[row], moments);
  sizes.forEach((size, group) => {
    for (let cell = group * columns; size > 0 && cell < (group + 1) * columns; cell++) {
      const square = means.values[cell] ** 2;
      const variance = (variances.values[cell] + (size - filled.values[cell]) * square) / size;
      variances.values[cell] = variance > square * (size * Number.EPSILON) ** 2 ? variance : 0;
    }
  });
  return moments;
}
