/**
 * The finder for twigs: branches of up to 32 rows, which hold most of a long table's nodes. A node is one
 * word with a bit for each of its rows, and so is each bin, so a split moves nothing.
 */
import { histograms } from './histograms.ts';
import { hold, holder } from './hold.ts';
import { best, levelsFor, node, offer, shape, tree, type NodeSplitter } from './node.ts';

export const TWIG_ROWS = 32;

const held = holder<{
  /** The twig's rows in each bin above a column's lowest, and those in the node at each level. */
  binWords: Int32Array;
  nodeWords: Int32Array;
  /** By bit. */
  rows: Int32Array;
  labels: Int32Array;
  weights: Int32Array;
}>();
/** The rows above the last split, and where they start. */
const split = { upper: 0, middle: 0 };

export function loadTwigs(bins: number): void {
  const byBit = () => new Int32Array(TWIG_ROWS);
  hold(held, {
    binWords: new Int32Array(bins),
    nodeWords: new Int32Array(levelsFor(shape.rows)),
    rows: byBit(),
    labels: byBit(),
    weights: byBit(),
  });
}

/** Makes a stretch of rows the twig at `level`. The caller then marks their bins. */
export function startTwig(level: number, start: number, end: number): void {
  for (let bin = histograms.binStarts[shape.columns] - 1; bin >= 0; bin--) held.binWords[bin] = 0;
  held.nodeWords[level] = -1 >>> (32 - (end - start));
  for (let bit = 0; bit < end - start; bit++) {
    const row = tree.rows[start + bit];
    held.rows[bit] = row;
    held.labels[bit] = tree.labels[row];
    held.weights[bit] = tree.weights[row];
  }
}

export function markBin(bin: number, bit: number): void {
  held.binWords[bin] |= 1 << bit;
}

export const twigFinder: NodeSplitter = {
  tryColumn(position) {
    const { binWords, labels, weights } = held;
    const { upper, totals } = tree;
    const column = tree.order[position];
    const first = histograms.binStarts[column];
    const word = held.nodeWords[node.level];
    const base = node.level * shape.classes;
    let weight = 0;
    let squares = 0;
    let crossed = 0;
    let previous = 0;
    let varies = false;
    for (let bin = histograms.binStarts[column + 1] - first - 1; bin > 0; bin--) {
      let mask = binWords[first + bin] & word;
      if (mask === 0) continue;
      if (weight > 0) {
        offer(column, bin, previous, weight, squares, crossed);
        varies = true;
      }
      previous = bin;
      do {
        const bit = 31 - Math.clz32(mask);
        mask ^= 1 << bit;
        const label = labels[bit];
        const moved = weights[bit];
        squares += moved * (2 * upper[label] + moved);
        crossed += moved * totals[base + label];
        upper[label] += moved;
        weight += moved;
      } while (mask !== 0);
    }
    if (weight === 0) return false;
    for (let label = shape.classes - 1; label >= 0; label--) upper[label] = 0;
    if (weight === node.weight) return varies;
    offer(column, 0, previous, weight, squares, crossed);
    return true;
  },

  // Only the first row of each side is put in its place, which is all that a pure side is asked for.
  divide() {
    const { binStarts } = histograms;
    const word = held.nodeWords[node.level];
    let above = 0;
    for (let bin = binStarts[best.column] + best.upperBin; bin < binStarts[best.column + 1]; bin++)
      above |= held.binWords[bin];
    split.upper = above &= word;
    let middle = node.end;
    for (let mask = above; mask !== 0; middle--) {
      const bit = 31 - Math.clz32(mask);
      mask ^= 1 << bit;
      tree.upper[held.labels[bit]] += held.weights[bit];
    }
    tree.rows[node.start] = held.rows[31 - Math.clz32(word ^ above)];
    tree.rows[middle] = held.rows[31 - Math.clz32(above)];
    split.middle = middle;
    return middle;
  },

  moveRows(from, to, start) {
    const { nodeWords } = held;
    nodeWords[to] = start === split.middle ? split.upper : nodeWords[from] ^ split.upper;
    nodeWords[from] ^= nodeWords[to];
    return twigFinder;
  },

  keepRows: () => twigFinder,
};
