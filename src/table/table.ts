import { Refusal } from '../refusal.ts';
import { listed, quoted } from '../wording.ts';
import { DAY } from './dates.ts';

/** Missing is NaN. */
export interface NumberColumn {
  type: 'number';
  name: string;
  values: Float64Array;
}

/** Wall-clock time as milliseconds in UTC, so no time zone moves a date. Missing is NaN. */
export interface DateColumn {
  type: 'date';
  name: string;
  values: Float64Array;
}

/** Positions in `levels`. Missing is −1. */
export interface CategoryColumn {
  type: 'category';
  name: string;
  levels: string[];
  codes: Int32Array;
}

export interface TextColumn {
  type: 'text';
  name: string;
  values: (string | null)[];
}

export type Column = NumberColumn | DateColumn | CategoryColumn | TextColumn;
export type ColumnType = Column['type'];

export interface Table {
  rows: number;
  columns: Column[];
}

export type Cell = string | number | null;

const isoTime = (time: number) =>
  new Date(time).toISOString().replace(/(T00:00:00)?\.000Z$|Z$/, '');
/** A million dates fall on a few thousand days, which then also share their text. */
const days = new Map<number, string>();

/** `2015-01-23`, or `2015-01-23T14:30:00` when there is a time of day. */
export function isoDate(time: number): string {
  if (time % DAY !== 0) return isoTime(time);
  if (!days.has(time / DAY)) days.set(time / DAY, isoTime(time));
  return days.get(time / DAY)!;
}

/** One value, with a date as ISO text and a missing value as null. */
export function cellAt(column: Column, row: number): Cell {
  if (column.type === 'text') return column.values[row];
  if (column.type === 'category')
    return column.codes[row] < 0 ? null : column.levels[column.codes[row]];
  const value = column.values[row];
  if (Number.isNaN(value)) return null;
  return column.type === 'date' ? isoDate(value) : value;
}

export function isMissingAt(column: Column, row: number): boolean {
  if (column.type === 'category') return column.codes[row] < 0;
  return column.type === 'text' ? column.values[row] === null : Number.isNaN(column.values[row]);
}

export function takeNumbers(values: Float64Array, rows: Int32Array): Float64Array {
  const taken = new Float64Array(rows.length);
  for (let index = 0; index < rows.length; index++) taken[index] = values[rows[index]];
  return taken;
}

/** The items at the given positions. `Array.from` takes several times as long. */
export function pick<Item>(items: readonly Item[], positions: Int32Array): Item[] {
  // oxlint-disable-next-line unicorn/no-new-array
  const picked = new Array<Item>(positions.length);
  for (let index = 0; index < positions.length; index++) picked[index] = items[positions[index]];
  return picked;
}

/** The given rows of a column, in the given order. */
export function takeCells(column: Column, rows: Int32Array): Column {
  if (column.type === 'text') return { ...column, values: pick(column.values, rows) };
  if (column.type === 'category') return { ...column, codes: rows.map((row) => column.codes[row]) };
  return { ...column, values: takeNumbers(column.values, rows) };
}

/** Any column as a category, with its levels in order of first appearance. */
export function toCategory(column: Column): CategoryColumn {
  if (column.type === 'category') return column;
  const codeOf = new Map<Cell, number>();
  const codes = new Int32Array(column.values.length).map((_, row) => {
    const cell = cellAt(column, row);
    if (cell === null) return -1;
    if (!codeOf.has(cell)) codeOf.set(cell, codeOf.size);
    return codeOf.get(cell)!;
  });
  return { type: 'category', name: column.name, levels: Array.from(codeOf.keys(), String), codes };
}

/** The column of that name; letter case counts only when it tells two columns apart. */
export function columnNamed<Named extends { name: string }>(
  { columns }: { columns: readonly Named[] },
  name: string,
): Named {
  const loose = (text: string) => text.trim().normalize().toLowerCase();
  const column =
    columns.find((candidate) => candidate.name === name) ??
    columns.find((candidate) => loose(candidate.name) === loose(name));
  if (column) return column;
  const names = columns.map((candidate) => quoted(candidate.name));
  throw new Refusal(`There is no column ${quoted(name)}. Use one of ${listed(names, 12)}.`);
}
