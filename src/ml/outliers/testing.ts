/** Generated rows for tests and benchmarks. */
import { fromRows, type DenseMatrix } from '../../math/matrix.ts';
import { columnMoments } from '../../math/moments.ts';
import { seededRandom, type Random } from '../../math/random.ts';
import { rescale } from '../../math/rescale.ts';

export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(2 * Math.PI * random.float());
}

/** Draws rows from four clusters in which the columns follow a few hidden factors. `spread` widens each cluster. */
export function clusters(columns: number, seed: number): (spread?: number) => number[] {
  const random = seededRandom(seed);
  const normals = (length: number) => Array.from({ length }, () => normal(random));
  const factors = Math.max(2, Math.round(columns / 5));
  const centres = Array.from({ length: 4 }, () => normals(factors));
  const loadings = Array.from({ length: columns }, () => normals(factors));
  return (spread = 1) => {
    const hidden = centres[random.below(4)].map((centre) => 2 * centre + spread * normal(random));
    return loadings.map(
      (loading) =>
        loading.reduce((total, load, factor) => total + load * hidden[factor], 0) /
          Math.sqrt(factors) +
        0.5 * spread * normal(random),
    );
  };
}

function zScored(rows: number[][]): DenseMatrix {
  const matrix = fromRows(rows);
  const { means, variances } = columnMoments(matrix);
  const widths = variances.values.map((variance) => Math.sqrt(variance) || 1);
  return rescale({ shifts: means.values, widths }, matrix) as DenseMatrix;
}

/** Z-scored rows: independent normal columns, or clusters with every third column skewed like an amount. */
export function generatedRows(
  shape: 'normal' | 'clusters',
  rows: number,
  columns: number,
): DenseMatrix {
  const random = seededRandom(1);
  const draw = clusters(columns, 1);
  return zScored(
    Array.from({ length: rows }, () =>
      shape === 'normal'
        ? Array.from({ length: columns }, () => normal(random))
        : draw().map((value, column) => (column % 3 ? value : Math.exp(value / 3))),
    ),
  );
}
