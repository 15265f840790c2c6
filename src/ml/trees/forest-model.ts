/**
 * Trees as flat arrays. A link is the number of a split, or the complement (`~`) of the number of a
 * leaf. Leaf c, for each class c, is that class alone and is shared by all trees, so only mixed
 * leaves take room.
 */
export interface Forest {
  classCount: number;
  /** A link for each tree. */
  roots: Int32Array;
  /** Three numbers a split: its column, the link for values up to its threshold, and the link for the rest. */
  splits: Int32Array;
  thresholds: Float64Array;
  /** Leaf l holds entries `leafStarts[l]` to `leafStarts[l + 1]` of `leafClasses` and `leafShares`. */
  leafStarts: Int32Array;
  leafClasses: Int32Array;
  leafShares: Float64Array;
}

/** Collects a forest's splits and leaves as its trees grow. */
export class ForestBuilder {
  splits = new Int32Array(0);
  thresholds = new Float64Array(0);
  splitCount = 0;
  readonly roots: Int32Array;
  private readonly classCount: number;
  private readonly leafStarts = [0];
  private readonly leafClasses: number[] = [];
  private readonly leafShares: number[] = [];

  constructor(trees: number, classCount: number) {
    this.roots = new Int32Array(trees);
    this.classCount = classCount;
    for (let label = 0; label < classCount; label++) {
      this.leafClasses.push(label);
      this.leafShares.push(1);
      this.leafStarts.push(label + 1);
    }
  }

  /** Makes room for `count` more splits. */
  reserve(count: number): void {
    if (this.splitCount + count <= this.thresholds.length) return;
    const { splits, thresholds } = this;
    this.thresholds = new Float64Array(2 * (this.splitCount + count));
    this.splits = new Int32Array(3 * this.thresholds.length);
    this.thresholds.set(thresholds);
    this.splits.set(splits);
  }

  /** Returns the link to a new leaf with these class weights. */
  addMixedLeaf(weights: Int32Array, first: number, total: number): number {
    for (let label = 0; label < this.classCount; label++) {
      if (weights[first + label] === 0) continue;
      this.leafClasses.push(label);
      this.leafShares.push(weights[first + label] / total);
    }
    return ~(this.leafStarts.push(this.leafClasses.length) - 2);
  }

  finish(): Forest {
    return {
      classCount: this.classCount,
      roots: this.roots,
      splits: this.splits.slice(0, 3 * this.splitCount),
      thresholds: this.thresholds.slice(0, this.splitCount),
      leafStarts: new Int32Array(this.leafStarts),
      leafClasses: new Int32Array(this.leafClasses),
      leafShares: new Float64Array(this.leafShares),
    };
  }
}
