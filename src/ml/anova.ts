import { columnMoments } from '../math/moments.ts';
import { range } from '../math/vectors.ts';
import type { Training } from './learner.ts';

/** The share of each column's variance that lies between the classes. It rises with the ANOVA F. */
export function correlationRatios({ features, labels, classes }: Training): Float64Array {
  const { rows, columns } = features;
  const overall = columnMoments(features);
  const { sizes, means } = columnMoments(features, labels, classes.length);
  return overall.variances.values.map((variance, column) => {
    const gap = (label: number) =>
      means.values[label * columns + column] - overall.means.values[column];
    const between = sizes.reduce((total, size, label) => total + size * gap(label) ** 2, 0);
    return variance && between / (rows * variance);
  });
}

/** The `count` columns of highest ANOVA F; the earlier wins a tie. */
export function strongestColumns(training: Training, count: number): Int32Array {
  const ratios = correlationRatios(training);
  return range(ratios.length)
    .sort((a, b) => ratios[b] - ratios[a])
    .subarray(0, count);
}

/** Marks the `percent` of the columns with the highest ANOVA F, and at least one. */
export function fitAnovaSelection(training: Training, percent: number): Uint8Array {
  const { columns } = training.features;
  const kept = new Uint8Array(columns);
  const count = Math.max(Math.round((columns * percent) / 100), 1);
  for (const column of strongestColumns(training, count)) kept[column] = 1;
  return kept;
}
