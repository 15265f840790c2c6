import { covarianceOf, factorise, whiten } from '../../math/covariance.ts';
import {
  rowOf,
  toDense,
  toSparse,
  type DenseMatrix,
  type SparseMatrix,
} from '../../math/matrix.ts';
import { columnMoments } from '../../math/moments.ts';
import { rescale, type Scales } from '../../math/rescale.ts';
import { checkCovarianceSize } from '../covariance-limit.ts';
import { standardScales } from '../steps/standardise.ts';

/** Turns Mahalanobis distances into Euclidean ones. */
export interface Whitening {
  scales: Scales;
  factor: DenseMatrix;
}

/** From the covariance of all cases, less columns that are constant or follow from earlier ones. */
export function fitWhitening(cases: SparseMatrix): Whitening {
  checkCovarianceSize('The Mahalanobis distance', cases, 1);
  const scales = standardScales(columnMoments(cases));
  return { scales, factor: factorise(covarianceOf(toSparse(rescale(scales, cases))).covariance) };
}

export function applyWhitening({ scales, factor }: Whitening, rows: SparseMatrix): SparseMatrix {
  const whitened = toDense(rescale(scales, rows));
  for (let row = 0; row < whitened.rows; row++) whiten(factor, rowOf(whitened, row));
  return toSparse(whitened);
}
