/** Explains any fitted pipeline by taking one value out of a case and predicting again. */
import {
  allocateSparse,
  type DenseMatrix,
  type Matrix,
  type SparseMatrix,
} from '../../math/matrix.ts';
import { columnMoments } from '../../math/moments.ts';
import { predictFeatures, type FittedPipeline } from '../pipeline.ts';

/** The most values in the altered rows that are predicted at once. */
export const MOST_VALUES = 4_000_000;
const FEWEST_TYPICAL_CASES = 20;

/** A stored value of a sparse matrix. */
export interface Removal {
  row: number;
  entry: number;
}

/**
 * What each column becomes when it is taken out. That is 0, for absent, unless nearly every case has a
 * value, as with an age: then it is the mean.
 */
export function neutralValues(features: Matrix): Float64Array {
  const { means, filled } = columnMoments(features);
  const least = Math.max(FEWEST_TYPICAL_CASES, 0.9 * features.rows);
  return means.values.map((mean, column) => (filled.values[column] >= least ? mean : 0));
}

/** A row of class probabilities for each removal. */
export function predictWithout(
  pipeline: FittedPipeline,
  { columns, starts, indices, values }: SparseMatrix,
  removals: readonly Removal[],
  neutral: Float64Array | undefined,
): DenseMatrix {
  const room = removals.reduce((total, { row }) => total + starts[row + 1] - starts[row], 0);
  const altered = allocateSparse(removals.length, columns, room);
  let end = 0;
  removals.forEach((removal, index) => {
    for (let entry = starts[removal.row]; entry < starts[removal.row + 1]; entry++) {
      const value = entry === removal.entry ? (neutral?.[indices[entry]] ?? 0) : values[entry];
      if (value === 0) continue;
      altered.indices[end] = indices[entry];
      altered.values[end++] = value;
    }
    altered.starts[index + 1] = end;
  });
  return predictFeatures(pipeline, {
    ...altered,
    indices: altered.indices.subarray(0, end),
    values: altered.values.subarray(0, end),
  }).probabilities;
}
