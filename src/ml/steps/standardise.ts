import { columnMoments, type Moments } from '../../math/moments.ts';
import { rescale, type Scales } from '../../math/rescale.ts';
import type { Step } from '../step.ts';

export function standardScales({ sizes: [rows], means, variances, filled }: Moments): Scales {
  return {
    shifts: means.values.map((mean, column) => (filled.values[column] > rows / 2 ? mean : 0)),
    widths: variances.values.map((variance) => Math.sqrt(variance) || 1),
  };
}

/**
 * Divides each column by its training standard deviation (over n; 1 for a constant column). A column is
 * also centred unless half or more of it is 0, which keeps counts and words sparse in either layout.
 */
const standardise: Step<Scales> = {
  name: 'standardise',
  fit: ({ features }) => standardScales(columnMoments(features)),
  apply: rescale,
};

export default standardise;
