/**
 * The finder for long tables of small counts. Each level keeps a running histogram of every column, and a
 * split moves the non-zeros of its smaller side from one to the next, so trying a column reads no row.
 */
import { range, tally } from '../../math/vectors.ts';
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
import {
  best,
  levelsFor,
  node,
  OUTSIDE,
  shape,
  tree,
  type NodeSplitter,
  type SplitFinder,
} from './node.ts';
import { loadTwigs, markBin, startTwig, TWIG_ROWS, twigFinder } from './twig-finder.ts';

/** Cells are numbered in 16 bits, so all columns' bins times the classes may not pass this. */
export const MOST_RUNNING_CELLS = 2 ** 16;

interface Layout {
  /** Row r adds its weight to cells `rowStarts[r]` to `rowStarts[r + 1]` of `rowCells` in a level's histograms. */
  rowStarts: Int32Array;
  rowCells: Uint16Array;
  /** For each bin, a bit for each row in that bin or a higher one of its column. They fit in the cache. */
  planes: Int32Array;
  binOfCell: Int32Array;
}

const held = holder<Layout>();
const size = { binsPerLevel: 0, wordsPerPlane: 0, entriesPerRow: 0 };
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
  const binOfCell = range(size.binsPerLevel * shape.classes).map((cell) => cell / shape.classes);
  return { rowStarts, rowCells, planes, binOfCell };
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

/** Reads rows into the cache all at once; `addRows` would wait for each in turn. */
function prefetch(start: number, end: number): number {
  let read = 0;
  for (let position = start; position < end; position++) {
    const row = tree.rows[position];
    read ^= held.rowCells[held.rowStarts[row]] ^ tree.weights[row];
  }
  return read;
}

/** Adds rows to the histograms at cell `first`, or with a `sign` of −1 takes them out. */
function addRows(first: number, sign: number, start: number, end: number): void {
  for (let position = start; position < end; position++) {
    const { rowStarts, rowCells } = held;
    const row = tree.rows[position];
    const weight = Math.imul(sign, tree.weights[row]);
    for (let entry = rowStarts[row], last = rowStarts[row + 1]; entry < last; entry++)
      histograms.counts[(first + rowCells[entry]) | 0] += weight;
  }
}

function subtractLevel(source: number, target: number, cells: number): void {
  for (let cell = 0; cell < cells; cell++)
    histograms.counts[(source + cell) | 0] -= histograms.counts[(target + cell) | 0];
}

/** Takes a few rows out of the histograms at `source`, and makes them a twig at `level`. */
function cutTwig(source: number, level: number, start: number, end: number): NodeSplitter {
  startTwig(level, start, end);
  for (let position = start; position < end; position++) {
    const { rowStarts, rowCells, binOfCell } = held;
    const row = tree.rows[position];
    const weight = tree.weights[row];
    for (let entry = rowStarts[row], last = rowStarts[row + 1]; entry < last; entry++) {
      histograms.counts[(source + rowCells[entry]) | 0] -= weight;
      markBin(binOfCell[rowCells[entry]], position - start);
    }
  }
  return twigFinder;
}

export const runningFinder: SplitFinder = {
  load(binned) {
    size.binsPerLevel = binned.binStarts[binned.columns];
    size.wordsPerPlane = (binned.rows + 31) >> 5;
    size.entriesPerRow = Math.ceil(binned.entryStarts[binned.columns] / binned.rows);
    loadHistograms(binned, levelsFor(binned.rows) * size.binsPerLevel);
    hold(held, layOut(binned));
    loadTwigs(size.binsPerLevel);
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
    if (to !== OUTSIDE && end - start <= TWIG_ROWS) {
      prefetched.read = prefetch(start, end);
      return cutTwig(from * cells, to, start, end);
    }
    // A level is empty until rows arrive, so many rows are quicker taken out as a whole.
    const isWhole = to !== OUTSIDE && (end - start) * size.entriesPerRow > cells / 2;
    for (let first = start; first < end; first += PREFETCHED_ROWS) {
      const last = Math.min(end, first + PREFETCHED_ROWS);
      prefetched.read = prefetch(first, last);
      if (to !== OUTSIDE) addRows(to * cells, 1, first, last);
      if (!isWhole) addRows(from * cells, -1, first, last);
    }
    if (isWhole) subtractLevel(from * cells, to * cells, cells);
    return runningFinder;
  },

  keepRows: (level, start, end) =>
    end - start > TWIG_ROWS ? runningFinder : runningFinder.moveRows(level, level, start, end),
};
