/** Putting tables below and beside one another. Rows are matched by position and never copied. */
import { lengthOf, stackBlocks } from './blocks.ts';
import { toCategory, type Column, type NumberColumn } from './table.ts';

/**
 * One column from the parts of several tables, each below the last. A part that lacks the column is
 * missing throughout, and parts of different types are compared as text.
 */
export function stackColumns(name: string, parts: { rows: number; column?: Column }[]): Column {
  if (parts.length === 1 && parts[0].column) return { ...parts[0].column, name };
  const types = new Set(parts.flatMap(({ column }) => column?.type ?? []));
  const [first] = types;
  if (types.size === 1 && (first === 'number' || first === 'date')) {
    const blocks = parts.map(
      ({ rows, column }) =>
        column ?? { type: first, name, values: new Float64Array(rows).fill(NaN) },
    );
    return stackBlocks({ name, type: first }, blocks);
  }
  const blocks = parts.map(({ rows, column }): Column =>
    column
      ? toCategory(column)
      : { type: 'category', name, levels: [], codes: new Int32Array(rows).fill(-1) },
  );
  return stackBlocks({ name, type: 'category' }, blocks);
}

/** Rows dealt into `count` groups, such as lines into claims. A row in no group has −1. */
export interface Grouping {
  count: number;
  groupOf: Int32Array;
}

/** The rows of group g are `rows[starts[g]]` up to `rows[starts[g + 1]]`, in the table's order. */
export interface GroupedRows {
  starts: Int32Array;
  rows: Int32Array;
}

export function groupRows({ count, groupOf }: Grouping): GroupedRows {
  const starts = new Int32Array(count + 1);
  for (const group of groupOf) if (group >= 0) starts[group + 1]++;
  for (let group = 0; group < count; group++) starts[group + 1] += starts[group];
  const next = starts.slice();
  const rows = new Int32Array(starts[count]);
  for (let row = 0; row < groupOf.length; row++)
    if (groupOf[row] >= 0) rows[next[groupOf[row]]++] = row;
  return { starts, rows };
}

export function rowsOfGroup({ starts, rows }: GroupedRows, group: number): Int32Array {
  return group < 0 ? rows.subarray(0, 0) : rows.subarray(starts[group], starts[group + 1]);
}

export function groupSizes({ starts }: GroupedRows): Float64Array {
  return new Float64Array(starts.length - 1).map((_, group) => starts[group + 1] - starts[group]);
}

/** Missing values are passed over. A group with none sums to 0 and has no mean. */
export function groupTotals({ count, groupOf }: Grouping, { values }: NumberColumn) {
  const sums = new Float64Array(count);
  const counts = new Float64Array(count);
  for (let row = 0; row < values.length; row++) {
    if (groupOf[row] < 0 || Number.isNaN(values[row])) continue;
    sums[groupOf[row]] += values[row];
    counts[groupOf[row]]++;
  }
  return { sums, means: counts.map((known, group) => sums[group] / known) };
}

/** How many different values each group has. */
export function groupVarieties({ starts, rows }: GroupedRows, column: Column): Float64Array {
  const { levels, codes } = toCategory(column);
  const lastSeenIn = new Int32Array(levels.length).fill(-1);
  return new Float64Array(starts.length - 1).map((_, group) => {
    let different = 0;
    for (let at = starts[group]; at < starts[group + 1]; at++) {
      const code = codes[rows[at]];
      if (code < 0 || lastSeenIn[code] === group) continue;
      lastSeenIn[code] = group;
      different++;
    }
    return different;
  });
}

/** The calendar years of dates; numbers are taken to be years already. */
export function yearsOf(column: Column): Float64Array {
  if (column.type === 'number') return column.values;
  if (column.type !== 'date') return new Float64Array(lengthOf(column)).fill(NaN);
  return column.values.map((time) => new Date(time).getUTCFullYear());
}

/**
 * For each of `groupOf`, one row of its group: that of the nearest year, the earlier year on a tie,
 * and the last of several rows for one year. With no year to go by, it is the latest. `repeats` counts
 * the rows that a later one hides, and `otherYear` the matches to a year other than the one wanted.
 */
export function matchByYear(
  groupOf: Int32Array,
  { starts, rows }: GroupedRows,
  years?: { wanted?: Float64Array; given: Float64Array },
): { rowOf: Int32Array; repeats: number; otherYear: number } {
  const yearAt = (row: number) => years?.given[row] || 0;
  const lastOfYear = Array.from({ length: starts.length - 1 }, (_, group) => {
    const own = rows.subarray(starts[group], starts[group + 1]);
    return [...new Map(Array.from(own, (row) => [yearAt(row), row])).values()].sort(
      (a, b) => yearAt(a) - yearAt(b),
    );
  });
  let otherYear = 0;
  const rowOf = groupOf.map((group, at) => {
    const candidates = group < 0 ? [] : lastOfYear[group];
    const wanted = years?.wanted?.[at] ?? NaN;
    if (candidates.length === 0 || Number.isNaN(wanted)) return candidates.at(-1) ?? -1;
    const gap = (row: number) => Math.abs(yearAt(row) - wanted);
    const nearest = candidates.reduce((best, row) => (gap(row) < gap(best) ? row : best));
    if (gap(nearest) > 0) otherYear++;
    return nearest;
  });
  const shown = lastOfYear.reduce((total, { length }) => total + length, 0);
  return { rowOf, repeats: rows.length - shown, otherYear };
}
