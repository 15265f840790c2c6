/** Writes down the splits and leaves of the tree being grown. */
import { thresholdBetween, type BinEdges } from './bins.ts';
import type { Tree } from './forest-model.ts';
import { hold, holder } from './hold.ts';
import { best, node, shape, tree } from './node.ts';

const record = holder<Omit<Tree, 'root'> & BinEdges>();
const used = { splits: 0, mixed: 0 };

export function startRecords({ binStarts, lows, highs }: BinEdges): void {
  const bins = binStarts[shape.columns];
  hold(record, {
    splits: new Int32Array(3 * shape.rows),
    thresholds: new Float64Array(shape.rows),
    mixed: new Float64Array(3 * shape.rows + 2),
    binStarts,
    lows: lows.subarray(0, bins),
    highs: highs.subarray(0, bins),
  });
}

/** Returns the link to the node's best split. */
export function recordSplit(): number {
  const link = used.splits++;
  record.splits[3 * link] = best.column;
  record.thresholds[link] = thresholdBetween(record, best.column, best.lowerBin, best.upperBin);
  return link;
}

export function recordChild(split: number, isUpper: boolean, link: number): void {
  record.splits[3 * split + (isUpper ? 2 : 1)] = link;
}

/**
 * Returns the link to the node as a leaf. Pure and mixed leaves take the same steps, so the first mixed
 * one does not make the engine compile the grower again.
 */
export function recordLeaf(): number {
  const { mixed } = record;
  const first = used.mixed;
  let end = first + 1;
  let last = 0;
  for (let label = 0, base = node.level * shape.classes; label < shape.classes; label++) {
    const weight = tree.totals[base + label];
    if (weight === 0) continue;
    mixed[end++] = last = label;
    mixed[end++] = weight / node.weight;
  }
  const classes = (end - first) >> 1;
  const leaf = shape.classes + first;
  mixed[first] = classes;
  used.mixed = classes > 1 ? end : first;
  return ~(classes > 1 ? leaf : last);
}

/** The finished tree, in arrays of its own. */
export function takeRecord(root: number): Tree {
  const { splits, mixed } = used;
  used.splits = used.mixed = 0;
  return {
    root,
    splits: record.splits.slice(0, 3 * splits),
    thresholds: record.thresholds.slice(0, splits),
    mixed: record.mixed.slice(0, mixed),
  };
}
