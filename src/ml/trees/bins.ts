import type { Matrix } from '../../math/matrix.ts';
import { columnReader, type ColumnReader } from './column-reader.ts';

/**
 * Columns as bin numbers, which rise with the values. Only entries above a column's lowest bin are
 * listed, so a column of counts or words costs what its non-zeros cost.
 */
export interface BinnedColumns {
  rows: number;
  columns: number;
  /** Column c's entries are `entryStarts[c]` to `entryStarts[c + 1]`, in rising row order. */
  entryStarts: Int32Array;
  entryRows: Int32Array;
  entryBins: Uint16Array;
  /** Column c's bins are `binStarts[c]` to `binStarts[c + 1]` of `lows` and `highs`. */
  binStarts: Int32Array;
  /** The least and the greatest training value of each bin. */
  lows: Float64Array;
  highs: Float64Array;
}

export type BinEdges = Pick<BinnedColumns, 'binStarts' | 'lows' | 'highs'>;

/** A column's distinct values in rising order, and how many rows have each. */
interface Levels {
  values: Float64Array;
  counts: Int32Array;
}

/** Fills `levels` from a column's sorted non-zeros and its number of zeros; returns their number. */
function findLevels(sorted: Float64Array, zeros: number, { values, counts }: Levels): number {
  let found = 0;
  for (let index = 0; index <= sorted.length; index++) {
    const isEnd = index === sorted.length;
    if (zeros > 0 && (isEnd || sorted[index] > 0)) {
      values[found] = 0;
      counts[found++] = zeros;
      zeros = 0;
    }
    if (isEnd) break;
    if (index === 0 || sorted[index] !== sorted[index - 1]) {
      values[found] = sorted[index];
      counts[found++] = 0;
    }
    counts[found - 1]++;
  }
  return found;
}

/**
 * Gives each level a bin when they fit. Otherwise half of the bins go to equal shares of the rows and
 * half to equal widths, which keeps apart the far values of a long tail. The lowest level is always
 * alone, so zeros stay unlisted.
 */
function cutBins(
  binned: BinnedColumns,
  column: number,
  { values, counts }: Levels,
  levels: number,
  mostBins: number,
): void {
  const { binStarts, lows, highs } = binned;
  const half = (mostBins >> 1) - 1;
  const fullRows = levels > mostBins ? (binned.rows - counts[0]) / half : 0;
  const fullWidth = levels > mostBins ? values[levels - 1] / half - values[1] / half : 0;
  let bin = binStarts[column] - 1;
  for (let level = 0, held = 0; level < levels; level++) {
    if (level < 2 || held >= fullRows || values[level] - lows[bin] > fullWidth) {
      lows[++bin] = values[level];
      held = 0;
    }
    highs[bin] = values[level];
    held += counts[level];
  }
  binStarts[column + 1] = bin + 1;
}

/** Lists the entries of the column that `reader` has just read, and returns where they end. */
function listEntries(
  binned: BinnedColumns,
  column: number,
  { rows, values }: ColumnReader,
  length: number,
): number {
  const { entryStarts, entryRows, entryBins, binStarts, lows } = binned;
  const first = binStarts[column];
  const bins = binStarts[column + 1] - first;
  let entry = entryStarts[column];
  for (let index = 0; index < length; index++) {
    const value = values[index];
    let bin = 0;
    // A binary search without a branch to mispredict.
    for (let span = bins; span > 1; span -= span >> 1) {
      bin += -Number(lows[first + bin + (span >> 1)] <= value) & (span >> 1);
    }
    if (bin === 0) continue;
    entryRows[entry] = rows[index];
    entryBins[entry++] = bin;
  }
  return entry;
}

/** A column with at most `mostBins` distinct values loses nothing. */
export function binColumns(matrix: Matrix, mostBins: number): BinnedColumns {
  const { rows, columns } = matrix;
  const reader = columnReader(matrix);
  const binRoom = Math.min(reader.mostEntries + columns, columns * mostBins);
  const binned: BinnedColumns = {
    rows,
    columns,
    entryStarts: new Int32Array(columns + 1),
    entryRows: new Int32Array(reader.mostEntries),
    entryBins: new Uint16Array(reader.mostEntries),
    binStarts: new Int32Array(columns + 1),
    lows: new Float64Array(binRoom),
    highs: new Float64Array(binRoom),
  };
  const levels = { values: new Float64Array(rows), counts: new Int32Array(rows) };
  for (let column = 0; column < columns; column++) {
    const length = reader.read(column);
    const found = findLevels(reader.values.slice(0, length).sort(), rows - length, levels);
    cutBins(binned, column, levels, found, mostBins);
    binned.entryStarts[column + 1] = listEntries(binned, column, reader, length);
  }
  return binned;
}

/** Halfway between two bins of a column: the values of `lower` are at most this, those of `upper` above. */
export function thresholdBetween(
  { binStarts, lows, highs }: BinEdges,
  column: number,
  lower: number,
  upper: number,
): number {
  const below = highs[binStarts[column] + lower];
  const above = lows[binStarts[column] + upper];
  const middle = below / 2 + above / 2;
  return middle < above ? middle : below;
}

export const MOST_BINS = 512;

/** Every cell's bin, column after column. */
export function binsByColumn({
  rows,
  columns,
  entryStarts,
  entryRows,
  entryBins,
}: BinnedColumns): Uint16Array {
  const bins = new Uint16Array(rows * columns);
  for (let column = 0; column < columns; column++) {
    for (let entry = entryStarts[column]; entry < entryStarts[column + 1]; entry++) {
      bins[column * rows + entryRows[entry]] = entryBins[entry];
    }
  }
  return bins;
}
