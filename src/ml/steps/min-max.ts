import { toSparse, toDense } from '../../math/matrix.ts';
import type { Step } from '../step.ts';

interface Ranges {
  lows: Float64Array;
  /** The width of each column's range, or 1 for a constant column. */
  widths: Float64Array;
}

/** Scales each column's training range to [0, 1]. Sparse columns that start at 0 stay sparse. */
const minMax: Step<Ranges> = {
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
    return { lows, widths: highs.map((high, column) => high - lows[column] || 1) };
  },

  apply({ lows, widths }, features) {
    if (features.layout === 'sparse' && lows.every((low) => low === 0)) {
      return {
        ...features,
        values: features.values.map((value, entry) => value / widths[features.indices[entry]]),
      };
    }
    const dense = toDense(features);
    const { columns } = dense;
    return {
      ...dense,
      values: dense.values.map(
        (value, cell) => (value - lows[cell % columns]) / widths[cell % columns],
      ),
    };
  },
};

export default minMax;
