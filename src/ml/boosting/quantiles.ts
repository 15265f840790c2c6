import type { Matrix } from '../../math/matrix.ts';
import { columnReader } from '../trees/column-reader.ts';

/**
 * Columns as bin numbers, which rise with the values. A column's last bin is for missing values. Entries
 * in the lowest bin are not listed, so a column of counts or words costs what its non-zeros cost.
 */
export interface BinnedTable {
  rows: number;
  columns: number;
  /** Column c's entries are `entryStarts[c]` to `entryStarts[c + 1]`. */
  entryStarts: Int32Array;
  entryRows: Int32Array;
  entryBins: Uint8Array;
  /** Column c's bins are the slots `slotStarts[c]` to `slotStarts[c + 1]` of a histogram. */
  slotStarts: Int32Array;
  /** By slot: the bin's values are above this, and those of lower bins are not. */
  floors: Float64Array;
}

/** Quantiles come from at most this many values for each bin, which spares a sort of the whole column. */
const SAMPLED_PER_BIN = 12;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/** A table of thousands of words gets fewer bins for each, so that a histogram stays about this long. */
const MOST_SLOTS = 2 ** 17;
const FEWEST_BINS = 8;

/** One value from each of `size` equal stretches, at places that follow no period of the rows. */
function sortedSample(values: Float64Array, size: number): Float64Array {
  const sample = new Float64Array(Math.min(size, values.length));
  const stretch = values.length / sample.length;
  let taken = 0;
  for (let index = 0; index < sample.length; index++) {
    const value = values[Math.floor((index + ((index * GOLDEN_RATIO) % 1)) * stretch)];
    if (!Number.isNaN(value)) sample[taken++] = value;
  }
  if (taken < size / 2 && sample.length < values.length) return sortedSample(values, size * 4);
  return sample.subarray(0, taken).sort();
}

/** The last of the first `count` rising `levels` that is below `value`, or 0. It has no branch to mispredict. */
function lastBelow(levels: Float64Array, count: number, value: number): number {
  let found = 0;
  for (let span = count; span > 1; span -= span >> 1) {
    found += -Number(levels[found + (span >> 1)] < value) & (span >> 1);
  }
  return found;
}

/** Adds the values to `seen`, and gives up when it holds more than `most`. */
function fitsIn(seen: Set<number>, values: Float64Array, most: number): boolean {
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if ((index > 0 && value === values[index - 1]) || Number.isNaN(value)) continue;
    if (seen.add(value).size > most) return false;
  }
  return true;
}

function between(below: number, above: number): number {
  const middle = below / 2 + above / 2;
  return middle < above ? middle : below;
}

/** The floors of all bins but the lowest: a bin for each value if they fit, or else for equal shares. */
function findCuts(values: Float64Array, hasZeros: boolean, bins: number): number[] {
  const seen = new Set(hasZeros ? [0] : []);
  if (fitsIn(seen, values, bins)) {
    const levels = [...seen].sort((a, b) => a - b);
    return levels.slice(1).map((level, index) => between(levels[index], level));
  }
  const sample = sortedSample(values, SAMPLED_PER_BIN * bins);
  const cuts = hasZeros ? [between(0, sample[0])] : [];
  for (let index = 1, start = 0; index < sample.length; index++) {
    const isFull = (index - start) * (bins - cuts.length) >= sample.length - start;
    if (!isFull || sample[index] === sample[index - 1]) continue;
    cuts.push(between(sample[index - 1], sample[index]));
    start = index;
  }
  return cuts;
}

/** Lists a column's entries, and returns where they end. */
function listEntries(
  { entryStarts, entryRows, entryBins }: Omit<BinnedTable, 'floors'>,
  column: number,
  rows: Int32Array,
  values: Float64Array,
  floors: Float64Array,
): number {
  let entry = entryStarts[column];
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    const bin = Number.isNaN(value) ? floors.length : lastBelow(floors, floors.length, value);
    entryRows[entry] = rows[index];
    entryBins[entry] = bin;
    entry += Number(bin > 0);
  }
  return entry;
}

/** `mostBins` is at most 255, which leaves one of a byte's values for the missing. */
export function binTable(matrix: Matrix, mostBins: number): BinnedTable {
  const { rows, columns } = matrix;
  const bins = Math.min(mostBins, Math.max(FEWEST_BINS, Math.floor(MOST_SLOTS / columns)));
  const reader = columnReader(matrix);
  const table = {
    rows,
    columns,
    entryStarts: new Int32Array(columns + 1),
    entryRows: new Int32Array(reader.mostEntries),
    entryBins: new Uint8Array(reader.mostEntries),
    slotStarts: new Int32Array(columns + 1),
    floors: new Float64Array(columns * (bins + 1)),
  };
  for (let column = 0; column < columns; column++) {
    const values = reader.values.subarray(0, reader.read(column));
    const cuts = findCuts(values, values.length < rows, bins);
    const first = table.slotStarts[column];
    const missing = first + cuts.length + 1;
    table.floors.set(cuts, first + 1);
    table.floors[missing] = Number.MAX_VALUE;
    table.slotStarts[column + 1] = missing + 1;
    const floors = table.floors.subarray(first, missing);
    table.entryStarts[column + 1] = listEntries(table, column, reader.rows, values, floors);
  }
  return table;
}
