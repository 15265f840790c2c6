import { toSparse } from '../../math/matrix.ts';
import { rescale, type Scales } from '../../math/rescale.ts';
import type { Step } from '../step.ts';

/**
 * Scales each column's training range to [0, 1]; a constant column becomes 0. Later values may fall
 * outside the range, and are not clipped.
 */
const minMax: Step<Scales> = {
  name: 'min-max',

  fit({ features }) {
    const { rows, columns, starts, indices, values } = toSparse(features);
    const lows = new Float64Array(columns).fill(Infinity);
    const highs = new Float64Array(columns).fill(-Infinity);
    const filled = new Int32Array(columns);
    for (let entry = 0; entry < starts[rows]; entry++) {
      const column = indices[entry];
      lows[column] = Math.min(lows[column], values[entry]);
      highs[column] = Math.max(highs[column], values[entry]);
      filled[column]++;
    }
    for (let column = 0; column < columns; column++) {
      if (filled[column] === rows) continue;
      lows[column] = Math.min(lows[column], 0);
      highs[column] = Math.max(highs[column], 0);
    }
    return { shifts: lows, widths: highs.map((high, column) => high - lows[column] || 1) };
  },

  apply: rescale,
};

export default minMax;
