/** Two distances that do not look at one column at a time: from the nearest rows, and from the trend of all. */
import { covarianceOf, factorise, whiten } from '../../math/covariance.ts';
import { takeRows, toSparse, type DenseMatrix } from '../../math/matrix.ts';
import { roomForNearest, selectNearest } from '../../math/neighbours.ts';
import { quantile } from '../../math/quantile.ts';
import { range } from '../../math/vectors.ts';
import { measureFrom, toPoints } from './points.ts';

const NEIGHBOUR_SHARE = 0.02;
const CORE_SHARE = 0.85;
const TRIMMINGS = 3;
/** Added to each variance, so that columns which follow from others can still be measured. */
const RIDGE = 0.01;

/** The mean distance to the nearest 2% of the landmarks. The very nearest is passed over, as it may be the row itself. */
export function neighbourScores(landmarks: DenseMatrix, data: DenseMatrix): Float64Array {
  const scores = new Float64Array(data.rows);
  const count = Math.min(landmarks.rows, Math.max(5, Math.round(NEIGHBOUR_SHARE * landmarks.rows)));
  const [points, others] = [toPoints(data, 1), toPoints(landmarks, 1)];
  const padded = new Float64Array(others.halves.length);
  const distances = padded.subarray(0, landmarks.rows);
  const nearest = roomForNearest(count);
  for (let row = 0; row < data.rows; row++) {
    measureFrom(points, row, others, padded);
    selectNearest(distances, nearest);
    for (let rank = 1; rank < count; rank++)
      scores[row] += Math.sqrt(Math.max(0, nearest.distances[rank])) / (count - 1);
  }
  return scores;
}

export interface Ellipsoid {
  mean: Float64Array;
  factor: DenseMatrix;
}

/** Mahalanobis distances. */
export function ellipsoidScores({ mean, factor }: Ellipsoid, data: DenseMatrix): Float64Array {
  const { rows, columns, values } = data;
  const scores = new Float64Array(rows);
  const offset = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      offset[column] = values[row * columns + column] - mean[column];
    whiten(factor, offset);
    let squares = 0;
    for (let column = 0; column < columns; column++) squares += offset[column] * offset[column];
    scores[row] = Math.sqrt(squares);
  }
  return scores;
}

function ellipsoidOf(data: DenseMatrix): Ellipsoid {
  const { mean, covariance } = covarianceOf(toSparse(data));
  for (let cell = 0; cell < covariance.values.length; cell += data.columns + 1)
    covariance.values[cell] += RIDGE;
  return { mean, factor: factorise(covariance) };
}

/** Fitted again and again to the rows nearest it, so that outliers do not stretch it to cover themselves. */
export function fitEllipsoid(data: DenseMatrix): Ellipsoid {
  let ellipsoid = ellipsoidOf(data);
  // A core with few rows for its columns would fit them alone, and put all others far out.
  if (data.rows < 10 * data.columns) return ellipsoid;
  for (let trimming = 0; trimming < TRIMMINGS; trimming++) {
    const scores = ellipsoidScores(ellipsoid, data);
    const limit = quantile(scores.toSorted(), CORE_SHARE);
    ellipsoid = ellipsoidOf(
      takeRows(
        data,
        range(data.rows).filter((row) => scores[row] <= limit),
      ),
    );
  }
  return ellipsoid;
}
