import { toSparse, type SparseMatrix } from '../../math/matrix.ts';
import { columnMoments, type Moments } from '../../math/moments.ts';
import { rescale, type Scales } from '../../math/rescale.ts';
import type { Step } from '../step.ts';

export function standardScales({ sizes: [rows], means, variances, filled }: Moments): Scales {
  return {
    shifts: means.values.map((mean, column) => (filled.values[column] > rows / 2 ? mean : 0)),
    widths: variances.values.map((variance) => Math.sqrt(variance) || 1),
  };
}

/** For each column, the one value other than 0 that it holds, or NaN if it holds several. */
function loneValues({ rows, columns, starts, indices, values }: SparseMatrix): Float64Array {
  const lone = new Float64Array(columns);
  for (let entry = 0, end = starts[rows]; entry < end; entry++) {
    const known = lone[indices[entry]];
    if (values[entry] !== known && values[entry] !== 0)
      lone[indices[entry]] = known === 0 ? values[entry] : NaN;
  }
  return lone;
}

/**
 * Divides each column by its training standard deviation (over n; 1 for a constant column). A column is
 * also centred unless half or more of it is 0, and an indicator that is mostly set is moved to be mostly 0.
 * That keeps counts, categories and words sparse in either layout.
 */
const standardise: Step<Scales> = {
  name: 'standardise',
  fit({ features }) {
    const sparse = toSparse(features);
    const { shifts, widths } = standardScales(columnMoments(sparse));
    const lone = loneValues(sparse);
    return { shifts: shifts.map((mean, column) => mean && (lone[column] || mean)), widths };
  },
  apply: rescale,
};

export default standardise;
