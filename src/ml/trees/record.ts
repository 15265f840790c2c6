/** Writes down the splits and leaves of the tree being grown. */
import { thresholdBetween, type BinEdges } from './bins.ts';
import type { Tree } from './forest-model.ts';
import { hold, holder } from './hold.ts';
import { best, node, shape, tree } from './node.ts';

const record = holder<Omit<Tree, 'root'> & BinEdges>();
const used = { splits: 0, mixed: 0 };

/** The small trees of one forest share buffers of this size, since a buffer costs a tenth of such a tree's time. */
const SLAB_BYTES = 2 ** 15;
const slab = { buffer: new ArrayBuffer(0), used: 0 };

export function startRecords({ binStarts, lows, highs }: BinEdges): void {
  const bins = binStarts[shape.columns];
  slab.buffer = new ArrayBuffer(0);
  slab.used = 0;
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

/** The finished tree, copied out of the record. */
export function takeRecord(root: number): Tree {
  const { splits, mixed } = used;
  used.splits = used.mixed = 0;
  const floats = splits + mixed;
  const bytes = 8 * (floats + Math.ceil(1.5 * splits));
  if (bytes > slab.buffer.byteLength - slab.used) {
    slab.buffer = new ArrayBuffer(bytes > SLAB_BYTES / 4 ? bytes : SLAB_BYTES);
    slab.used = 0;
  }
  const { buffer, used: start } = slab;
  slab.used += bytes;
  const taken = {
    root,
    splits: new Int32Array(buffer, start + 8 * floats, 3 * splits),
    thresholds: new Float64Array(buffer, start, splits),
    mixed: new Float64Array(buffer, start + 8 * splits, mixed),
  };
  for (let at = 0; at < 3 * splits; at++) taken.splits[at] = record.splits[at];
  for (let at = 0; at < splits; at++) taken.thresholds[at] = record.thresholds[at];
  for (let at = 0; at < mixed; at++) taken.mixed[at] = record.mixed[at];
  return taken;
}
