import { covarianceOf, factorise, solve } from '../../math/covariance.ts';
import {
  rowOf,
  toSparse,
  transpose,
  zeros,
  type DenseMatrix,
  type SparseMatrix,
} from '../../math/matrix.ts';
import { columnMoments } from '../../math/moments.ts';
import { rescale } from '../../math/rescale.ts';
import { standardScales } from '../steps/standardise.ts';
import type { Ruler } from './rulers.ts';

function inverseCovariance(cases: SparseMatrix): DenseMatrix {
  const factor = factorise(covarianceOf(cases).covariance);
  const inverse = zeros(cases.columns, cases.columns);
  for (let column = 0; column < cases.columns; column++) {
    const line = rowOf(inverse, column);
    line[column] = 1;
    solve(factor, line);
  }
  return inverse;
}

/** x′Px for each row x. */
function squaredLengths({ rows, starts, indices, values }: SparseMatrix, inverse: DenseMatrix) {
  const lengths = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const line = indices[entry] * inverse.columns;
      let pull = (values[entry] * inverse.values[line + indices[entry]]) / 2;
      for (let other = starts[row]; other < entry; other++)
        pull += values[other] * inverse.values[line + indices[other]];
      lengths[row] += 2 * values[entry] * pull;
    }
  }
  return lengths;
}

/**
 * The squared distance x′Px − 2x′Pq + q′Pq, which keeps the cases sparse. P inverts the covariance of
 * all training cases, less the columns that are constant or follow from earlier ones.
 */
export const mahalanobis: Ruler = (givenCases, givenQueries) => {
  const scales = standardScales(columnMoments(givenCases));
  const [cases, queries] = [givenCases, givenQueries].map((rows) =>
    toSparse(rescale(scales, rows)),
  );
  const inverse = inverseCovariance(cases);
  const [ofCases, ofQueries] = [cases, queries].map((rows) => squaredLengths(rows, inverse));
  const { starts, indices, values } = transpose(cases);
  return (query, distances) => {
    for (let row = 0; row < cases.rows; row++) distances[row] = ofCases[row] + ofQueries[query];
    for (let column = 0; column < cases.columns; column++) {
      let pull = 0;
      for (let entry = queries.starts[query]; entry < queries.starts[query + 1]; entry++)
        pull +=
          2 *
          queries.values[entry] *
          inverse.values[column * cases.columns + queries.indices[entry]];
      for (let other = starts[column]; other < starts[column + 1]; other++)
        distances[indices[other]] -= pull * values[other];
    }
  };
};
