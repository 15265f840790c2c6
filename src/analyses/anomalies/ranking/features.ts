/** How the fields of a table become numbers that can be compared. */
import { zeros, type DenseMatrix } from '../../../math/matrix.ts';
import { cellAt, columnNamed, isMissingAt, type Column, type Table } from '../../../table/table.ts';

/** Larger numbers count as this, so that their squares can be summed. */
const LARGEST = 1e140;

/** What is read from a field. A missing value is the level null. */
export type Reading =
  /** A number or a date, with `fill`, the median, where it is missing. */
  | { kind: 'value'; fill: number }
  /** 1 where a number or a date is missing. */
  | { kind: 'missing' }
  /** 1 for one level of a category with few. */
  | { kind: 'level'; level: string | null }
  /** For a category with many levels: minus the logarithm of the level's share. */
  | { kind: 'rarity'; rarities: Map<string | null, number>; unseen: number };

/** One column of the matrix: (reading − centre) / spread. */
export type Feature = Reading & { name: string; field: string; centre: number; spread: number };

function readLevels(column: Column, rows: Int32Array, valueOf: (level: string | null) => number) {
  const values = new Float64Array(rows.length);
  if (column.type === 'category' && column.levels.length < rows.length) {
    const known = Float64Array.from([null, ...column.levels], valueOf);
    for (let index = 0; index < rows.length; index++)
      values[index] = known[column.codes[rows[index]] + 1];
    return values;
  }
  return values.map((_, index) => valueOf(cellAt(column, rows[index])?.toString() ?? null));
}

/** The readings of some rows, before scaling. */
export function readRows(reading: Reading, column: Column, rows: Int32Array): Float64Array {
  if (reading.kind === 'level')
    return readLevels(column, rows, (level) => Number(level === reading.level));
  if (reading.kind === 'rarity')
    return readLevels(column, rows, (level) => reading.rarities.get(level) ?? reading.unseen);
  const values = new Float64Array(rows.length);
  if (reading.kind === 'missing')
    return values.map((_, index) => Number(isMissingAt(column, rows[index])));
  if (column.type !== 'number' && column.type !== 'date')
    throw new Error(`${column.name} was fitted as numbers.`);
  for (let index = 0; index < rows.length; index++) {
    const value = column.values[rows[index]];
    values[index] = Math.max(
      -LARGEST,
      Math.min(Number.isNaN(value) ? reading.fill : value, LARGEST),
    );
  }
  return values;
}

/** The given rows of the table, scaled, with a column for each feature. */
export function encodeRows(features: Feature[], table: Table, rows: Int32Array): DenseMatrix {
  const matrix = zeros(rows.length, features.length);
  features.forEach((feature, position) => {
    const { centre, spread } = feature;
    const values = readRows(feature, columnNamed(table, feature.field), rows);
    for (let index = 0; index < rows.length; index++)
      matrix.values[index * matrix.columns + position] = (values[index] - centre) / spread;
  });
  return matrix;
}
