/**
 * The finder for long tables of small counts. Each level keeps a running histogram of every column, and a
 * split moves the non-zeros of its smaller side from one to the next, so trying a column reads no row.
 */
import { tally } from '../../math/vectors.ts';
import type { BinnedColumns } from './bins.ts';
import {
  binCountOf,
  histograms,
  loadHistograms,
  marks,
  putUpperRowsLast,
  scanHistogram,
} from './histograms.ts';
import { hold, holder } from './hold.ts';
import { best, levelsFor, node, shape, tree, type SplitFinder } from './node.ts';

/** Cells are numbered in 16 bits, so all columns' bins times the classes may not pass this. */
export const MOST_RUNNING_CELLS = 2 ** 16;

interface Layout {
  /** Row r adds its weight to cells `rowStarts[r]` to `rowStarts[r + 1]` of `rowCells` in a level's histograms. */
  rowStarts: Int32Array;
  rowCells: Uint16Array;
  /** For each bin, a bit for each row in that bin or a higher one of its column. They fit in the cache. */
  planes: Int32Array;
}

const held = holder<Layout>();
const size = { binsPerLevel: 0, wordsPerPlane: 0 };
const PREFETCHED_ROWS = 256;
/** Keeps the compiler from dropping the reads. */
const prefetched = { read: 0 };

function layOut({
  rows,
  columns,
  entryStarts,
  entryRows,
  entryBins,
  binStarts,
}: BinnedColumns): Layout {
  const rowStarts = tally(entryRows.subarray(0, entryStarts[columns]), rows + 1);
  for (let row = 0; row < rows; row++) rowStarts[row + 1] += rowStarts[row];
  const rowCells = new Uint16Array(entryStarts[columns]);
  const planes = new Int32Array(size.binsPerLevel * size.wordsPerPlane);
  for (let column = 0; column < columns; column++) {
    for (let entry = entryStarts[column]; entry < entryStarts[column + 1]; entry++) {
      const row = entryRows[entry];
      const bin = binStarts[column] + entryBins[entry];
      rowCells[--rowStarts[row]] = bin * shape.classes + tree.labels[row];
      for (let plane = bin; plane > binStarts[column]; plane--) {
        planes[plane * size.wordsPerPlane + (row >> 5)] |= 1 << row;
      }
    }
  }
  return { rowStarts, rowCells, planes };
}

/** Marks the bins that hold weight, in a histogram that starts at bin `first`; returns whether any does. */
function markOccupied(first: number, bins: number): boolean {
  const { counts } = histograms;
  const { classes } = shape;
  let any = 0;
  for (let bin = 1, cell = (first + 1) * classes; bin < bins; bin++) {
    let weight = 0;
    for (const end = cell + classes; cell < end; cell++) weight |= counts[cell];
    marks[bin >> 5] |= ((0 - weight) >>> 31) << bin;
    any |= weight;
  }
  return any !== 0;
}

/** Packs the lower rows at `start` and the others in `spareRows`, without a branch to mispredict. */
function setUpperRowsAside(first: number, start: number, end: number): number {
  let above = 0;
  for (let position = start; position < end; position++) {
    const row = tree.rows[position];
    tree.rows[(position - above) | 0] = row;
    histograms.spareRows[above] = row;
    above = (above + ((held.planes[(first + (row >> 5)) | 0] >> row) & 1)) | 0;
  }
  return above;
}

/** Reads rows into the cache all at once; `moveWeights` would wait for each in turn. */
function prefetch(start: number, end: number): number {
  let read = 0;
  for (let position = start; position < end; position++) {
    const row = tree.rows[position];
    read ^= held.rowCells[held.rowStarts[row]] ^ tree.weights[row];
  }
  return read;
}

function moveWeights(source: number, target: number, start: number, end: number): void {
  for (let position = start; position < end; position++) {
    const { rowStarts, rowCells } = held;
    const { counts } = histograms;
    const row = tree.rows[position];
    const weight = tree.weights[row];
    for (let entry = rowStarts[row], last = rowStarts[row + 1]; entry < last; entry++) {
      const cell = rowCells[entry];
      counts[(source + cell) | 0] -= weight;
      if (target > 0) counts[(target + cell) | 0] += weight;
    }
  }
}

export const runningFinder: SplitFinder = {
  load(binned) {
    size.binsPerLevel = binned.binStarts[binned.columns];
    size.wordsPerPlane = (binned.rows + 31) >> 5;
    loadHistograms(binned, levelsFor(binned.rows) * size.binsPerLevel);
    hold(held, layOut(binned));
  },

  tryColumn(position) {
    const column = tree.order[position];
    const first = node.level * size.binsPerLevel + histograms.binStarts[column];
    return markOccupied(first, binCountOf(column)) && scanHistogram(column, first, -1);
  },

  divide() {
    const plane = histograms.binStarts[best.column] + best.upperBin;
    return putUpperRowsLast(setUpperRowsAside(plane * size.wordsPerPlane, node.start, node.end));
  },

  moveRows(from, to, start, end) {
    const cells = size.binsPerLevel * shape.classes;
    for (let first = start; first < end; first += PREFETCHED_ROWS) {
      const last = Math.min(end, first + PREFETCHED_ROWS);
      prefetched.read = prefetch(first, last);
      moveWeights(from * cells, to * cells, first, last);
    }
  },
};
