/** Tables and reviews for tests and benchmarks. */
import { columnOf, type DenseMatrix } from '../../../math/matrix.ts';
import { seededRandom, shuffle } from '../../../math/random.ts';
import { range } from '../../../math/vectors.ts';
import type { Table } from '../../../table/table.ts';
import type { Review } from './types.ts';

export interface KnownTable {
  table: Table;
  /** 1 for each unusual row. */
  truth: Int32Array;
}

export function tableOf(matrix: DenseMatrix): Table {
  const columns = Array.from(range(matrix.columns), (column) => ({
    type: 'number' as const,
    name: `x${column}`,
    values: columnOf(matrix, column),
  }));
  return { rows: matrix.rows, columns };
}

/** So many of each class, drawn at random within it. */
export function randomReviews(
  truth: Int32Array,
  normal: number,
  unusual: number,
  seed: number,
): Review[] {
  const rows = shuffle([...truth.keys()], seededRandom(seed));
  return [normal, unusual].flatMap((count, label) =>
    rows
      .filter((row) => truth[row] === label)
      .slice(0, count)
      .map((row) => ({ row, isUnusual: label === 1, chosen: 'random' as const })),
  );
}
