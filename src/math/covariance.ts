/** Covariance matrices and their Cholesky factors, for columns of about unit variance. */
import { zeros, type DenseMatrix, type SparseMatrix } from './matrix.ts';

/** A column with less variance than this, beyond what earlier columns explain, adds nothing. */
const NEGLIGIBLE = 1e-10;

/** The column means, and the lower triangle of the covariance over n, from the non-zero values. */
export function covarianceOf({ rows, columns, starts, indices, values }: SparseMatrix): {
  mean: Float64Array;
  covariance: DenseMatrix;
} {
  const mean = new Float64Array(columns);
  const covariance = zeros(columns, columns);
  const cells = covariance.values;
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const share = values[entry] / rows;
      const line = indices[entry] * columns;
      mean[indices[entry]] += share;
      for (let other = starts[row]; other <= entry; other++)
        cells[line + indices[other]] += share * values[other];
    }
  }
  for (let row = 0; row < columns; row++) {
    for (let column = 0; column <= row; column++)
      cells[row * columns + column] -= mean[row] * mean[column];
  }
  return { mean, covariance };
}

/**
 * Replaces a covariance's lower triangle by its Cholesky factor L. A column that is constant, or that
 * follows from earlier ones, gets a diagonal of 0, and the solvers below leave it out.
 */
export function factorise(covariance: DenseMatrix): DenseMatrix {
  const { columns, values } = covariance;
  for (let row = 0; row < columns; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = values[row * columns + column];
      for (let earlier = 0; earlier < column; earlier++)
        rest -= values[row * columns + earlier] * values[column * columns + earlier];
      const pivot = values[column * columns + column];
      if (column < row) values[row * columns + column] = pivot > 0 ? rest / pivot : 0;
      else values[row * columns + row] = rest > NEGLIGIBLE ? Math.sqrt(rest) : 0;
    }
  }
  return covariance;
}

/** Solves L y = x in place, after which the length of y is the Mahalanobis length of x. */
export function whiten({ columns, values }: DenseMatrix, vector: Float64Array): void {
  for (let row = 0; row < columns; row++) {
    let rest = vector[row];
    for (let column = 0; column < row; column++)
      rest -= values[row * columns + column] * vector[column];
    const pivot = values[row * columns + row];
    vector[row] = pivot > 0 ? rest / pivot : 0;
  }
}

/** Solves Lᵀ y = x in place. */
export function solveTransposed({ columns, values }: DenseMatrix, vector: Float64Array): void {
  for (let row = columns - 1; row >= 0; row--) {
    const pivot = values[row * columns + row];
    vector[row] = pivot > 0 ? vector[row] / pivot : 0;
    for (let column = 0; column < row; column++)
      vector[column] -= values[row * columns + column] * vector[row];
  }
}

/** Multiplies a vector by Lᵀ in place, which undoes `solveTransposed`. */
export function multiplyTransposed({ columns, values }: DenseMatrix, vector: Float64Array): void {
  for (let row = 0; row < columns; row++) {
    for (let column = 0; column < row; column++)
      vector[column] += values[row * columns + column] * vector[row];
    vector[row] *= values[row * columns + row];
  }
}

/** Multiplies a vector by the inverse of the covariance, in place. */
export function solve(factor: DenseMatrix, vector: Float64Array): void {
  whiten(factor, vector);
  solveTransposed(factor, vector);
}

/** Half the logarithm of the covariance's determinant, over the columns that were kept. */
export function halfLogDeterminant({ columns, values }: DenseMatrix): number {
  let total = 0;
  for (let cell = 0; cell < values.length; cell += columns + 1) {
    if (values[cell] > 0) total += Math.log(values[cell]);
  }
  return total;
}
