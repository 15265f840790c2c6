/** How the fields of a table become numbers that can be compared. */
import { zeros, type DenseMatrix } from '../../../math/matrix.ts';
import { range } from '../../../math/vectors.ts';
import { cellAt, isMissingAt, type Column } from '../../../table/table.ts';

/** Larger numbers count as this, so that their squares can be summed. */
const LARGEST = 1e140;

/** A column, or numbers that are worked out whenever they are read, since a million of them take 8 MB. */
export type Field =
  Column | { type: 'worked-out'; name: string; read(rows: Int32Array): Float64Array };

export interface Fields {
  rows: number;
  columns: readonly Field[];
}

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

export function workedOut(field: Extract<Field, { type: 'worked-out' }>, rows: Int32Array): Column {
  return { type: 'number', name: field.name, values: field.read(rows) };
}

/** The readings of some rows, before scaling. */
export function readRows(reading: Reading, column: Field, rows: Int32Array): Float64Array {
  if (column.type === 'worked-out')
    return readRows(reading, workedOut(column, rows), range(rows.length));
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
export function encodeRows(features: Feature[], table: Fields, rows: Int32Array): DenseMatrix {
  const matrix = zeros(rows.length, features.length);
  features.forEach((feature, position) => {
    const { centre, spread } = feature;
    const values = readRows(
      feature,
      table.columns.find(({ name }) => name === feature.field)!,
      rows,
    );
    for (let index = 0; index < rows.length; index++)
      matrix.values[index * matrix.columns + position] = (values[index] - centre) / spread;
  });
  return matrix;
}
