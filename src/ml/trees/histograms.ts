/**
 * What the two finders that work from histograms share. A histogram holds each bin's class weights.
 *
 * Each long loop is a function of its own and takes its buffers inside the loop. V8 otherwise compiles the
 * loop during its first call, without the buffers' addresses, and may never compile it again.
 */
import { MOST_BINS, type BinnedColumns } from './bins.ts';
import { hold, holder } from './hold.ts';
import { node, offer, shape, tree } from './node.ts';

export const histograms = holder<{
  binStarts: Int32Array;
  counts: Int32Array;
  spareRows: Int32Array;
  spareLabels: Int32Array;
  spareWeights: Int32Array;
}>();

/** A bit for each bin that the next scan visits. */
export const marks = new Int32Array(MOST_BINS >> 5);

/** Makes room for histograms of `binRoom` bins in all. */
export function loadHistograms(binned: BinnedColumns, binRoom: number): void {
  hold(histograms, {
    binStarts: binned.binStarts,
    counts: new Int32Array(binRoom * shape.classes),
    spareRows: new Int32Array(binned.rows),
    spareLabels: new Int32Array(binned.rows),
    spareWeights: new Int32Array(binned.rows),
  });
}

export function binCountOf(column: number): number {
  return histograms.binStarts[column + 1] - histograms.binStarts[column];
}

/**
 * Offers the splits between a column's marked bins, whose histogram starts at bin `first` of `counts`, and
 * returns whether there are any. Weight that is in no marked bin is in the lowest. `keep` is −1 to keep
 * the histogram and 0 to wipe it.
 */
export function scanHistogram(column: number, first: number, keep: number): boolean {
  const { counts } = histograms;
  const { upper, totals } = tree;
  const { classes } = shape;
  const base = node.level * classes;
  let weight = 0;
  let squares = 0;
  let crossed = 0;
  let previous = 0;
  let varies = false;
  for (let word = (binCountOf(column) - 1) >> 5; word >= 0; word--) {
    for (let mask = marks[word]; mask !== 0;) {
      const bit = 31 - Math.clz32(mask);
      mask ^= 1 << bit;
      const bin = (word << 5) | bit;
      const weightBefore = weight;
      const squaresBefore = squares;
      const crossedBefore = crossed;
      for (let label = 0, cell = (first + bin) * classes; label < classes; label++, cell++) {
        const moved = counts[cell];
        counts[cell] = moved & keep;
        squares += moved * (2 * upper[label] + moved);
        crossed += moved * totals[base + label];
        upper[label] += moved;
        weight += moved;
      }
      if (weight === weightBefore) continue;
      if (weightBefore > 0) {
        offer(column, bin, previous, weightBefore, squaresBefore, crossedBefore);
        varies = true;
      }
      previous = bin;
    }
    marks[word] = 0;
  }
  if (weight === 0) return false;
  for (let label = 0; label < classes; label++) upper[label] = 0;
  if (weight === node.weight) return varies;
  offer(column, 0, previous, weight, squares, crossed);
  return true;
}

/** Also gathers their labels and weights, apart from adding them up, so that cache misses overlap. */
function putUpperRowsBack(middle: number, above: number): void {
  for (let index = 0; index < above; index++) {
    const { spareRows, spareLabels, spareWeights } = histograms;
    const row = spareRows[index];
    tree.rows[middle + index] = row;
    spareLabels[index] = tree.labels[row];
    spareWeights[index] = tree.weights[row];
  }
}

function addUpperWeights(above: number): void {
  for (let index = 0; index < above; index++) {
    tree.upper[histograms.spareLabels[index]] += histograms.spareWeights[index];
  }
}

/**
 * Ends a finder's `divide`, once it has packed the node's lower rows and set the `above` others aside in
 * `spareRows`. Rows stay in rising order, which suits the cache.
 */
export function putUpperRowsLast(above: number): number {
  putUpperRowsBack(node.end - above, above);
  addUpperWeights(above);
  return node.end - above;
}
