/** The finder for dense tables: it counts a node's rows into a histogram for each column tried. */
import { binsByColumn, MOST_BINS } from './bins.ts';
import {
  binCountOf,
  histograms,
  loadHistograms,
  marks,
  putUpperRowsLast,
  scanHistogram,
} from './histograms.ts';
import { hold, holder } from './hold.ts';
import { best, node, shape, tree, type SplitFinder } from './node.ts';

const LANES = 3;
/** With this many rows for each of their bins, columns are counted three at a time and empty bins scanned too. */
const ROWS_PER_BIN = 0.5;

const held = holder<{
  bins: Uint16Array;
  /** By position in `tree.rows`. It is filled in a pass of its own, so that cache misses overlap. */
  isUpper: Uint16Array;
}>();
/** How many columns are counted and wait for their scan. */
const lanes = { waiting: 0 };

function countAndMark(first: number, classes: number, start: number, end: number): void {
  for (let position = start; position < end; position++) {
    const { bins } = held;
    const { counts } = histograms;
    const { rows, labels, weights } = tree;
    const row = rows[position];
    const bin = bins[first + row];
    counts[Math.imul(bin, classes) + labels[row]] += weights[row];
    marks[bin >> 5] |= 1 << bin;
  }
}

/** Counts the columns that start at cells `a`, `b` and `c` into a lane each, reading each row once. */
function countThree(
  a: number,
  b: number,
  c: number,
  classes: number,
  start: number,
  end: number,
): void {
  for (let position = start; position < end; position++) {
    const { bins } = held;
    const { counts } = histograms;
    const { rows, labels, weights } = tree;
    const row = rows[position];
    const label = labels[row];
    const weight = weights[row];
    const binA = bins[a + row];
    const binB = bins[b + row] + MOST_BINS;
    const binC = bins[c + row] + 2 * MOST_BINS;
    counts[Math.imul(binA, classes) + label] += weight;
    counts[Math.imul(binB, classes) + label] += weight;
    counts[Math.imul(binC, classes) + label] += weight;
  }
}

function flagUpperRows(first: number, lowerBin: number, start: number, end: number): void {
  for (let position = start; position < end; position++) {
    held.isUpper[position] = (lowerBin - held.bins[first + tree.rows[position]]) >>> 31;
  }
}

/** Packs the lower rows at `start` and the others in `spareRows`, without a branch to mispredict. */
function setUpperRowsAside(start: number, end: number): number {
  let above = 0;
  for (let position = start; position < end; position++) {
    const row = tree.rows[position];
    tree.rows[position - above] = row;
    histograms.spareRows[above] = row;
    above += held.isUpper[position];
  }
  return above;
}

function markAllBins(column: number): void {
  const count = binCountOf(column);
  for (let word = 0; word << 5 < count; word++) {
    marks[word] = count - (word << 5) < 32 ? ~(-1 << count) : -1;
  }
}

function binsOfThree(position: number): number {
  const { order } = tree;
  return (
    binCountOf(order[position]) + binCountOf(order[position - 1]) + binCountOf(order[position - 2])
  );
}

export const countingFinder: SplitFinder = {
  load(binned) {
    loadHistograms(binned, LANES * MOST_BINS);
    hold(held, { bins: binsByColumn(binned), isUpper: new Uint16Array(binned.rows) });
  },

  tryColumn(position, first) {
    const { order } = tree;
    const { rows, classes } = shape;
    const { start, end } = node;
    const column = order[position];
    if (lanes.waiting === 0) {
      if (position - first + 1 < LANES || end - start < binsOfThree(position) * ROWS_PER_BIN) {
        countAndMark(column * rows, classes, start, end);
        return scanHistogram(column, 0, 0);
      }
      countThree(
        order[position - 2] * rows,
        order[position - 1] * rows,
        column * rows,
        classes,
        start,
        end,
      );
      lanes.waiting = LANES;
    }
    markAllBins(column);
    return scanHistogram(column, --lanes.waiting * MOST_BINS, 0);
  },

  divide() {
    // A perfect split may have ended the search with lanes still full.
    if (lanes.waiting > 0) histograms.counts.fill(0, 0, LANES * MOST_BINS * shape.classes);
    lanes.waiting = 0;
    flagUpperRows(best.column * shape.rows, best.lowerBin, node.start, node.end);
    return putUpperRowsLast(setUpperRowsAside(node.start, node.end));
  },

  moveRows: () => countingFinder,
  keepRows: () => countingFinder,
};
