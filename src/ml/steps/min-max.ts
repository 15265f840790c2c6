import type { DenseMatrix, SparseMatrix } from '../../math/matrix.ts';
import { rescale, type Scales } from '../../math/rescale.ts';
import type { Step } from '../step.ts';

function widenDense(
  { rows, columns, values }: DenseMatrix,
  lows: Float64Array,
  highs: Float64Array,
) {
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (values[cell] < lows[column]) lows[column] = values[cell];
      if (values[cell] > highs[column]) highs[column] = values[cell];
    }
  }
}

function widenSparse(matrix: SparseMatrix, lows: Float64Array, highs: Float64Array) {
  const { rows, columns, starts, indices, values } = matrix;
  const filled = new Int32Array(columns);
  for (let entry = 0; entry < starts[rows]; entry++) {
    const column = indices[entry];
    if (values[entry] < lows[column]) lows[column] = values[entry];
    if (values[entry] > highs[column]) highs[column] = values[entry];
    filled[column]++;
  }
  for (let column = 0; column < columns; column++) {
    if (filled[column] === rows) continue;
    lows[column] = Math.min(lows[column], 0);
    highs[column] = Math.max(highs[column], 0);
  }
}

/**
 * Scales each column's training range to [0, 1]; a constant column becomes 0. Later values may fall
 * outside the range, and are not clipped.
 */
const minMax: Step<Scales> = {
  name: 'min-max',

  fit({ features }) {
    const lows = new Float64Array(features.columns).fill(Infinity);
    const highs = new Float64Array(features.columns).fill(-Infinity);
    if (features.layout === 'dense') widenDense(features, lows, highs);
    else widenSparse(features, lows, highs);
    return { shifts: lows, widths: highs.map((high, column) => high - lows[column] || 1) };
  },

  apply: rescale,
};

export default minMax;
