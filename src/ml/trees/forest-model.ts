/**
 * A tree as flat arrays. A link is the number of a split, or the complement (`~`) of the number of a leaf.
 * Leaf c, for each class c, is that class alone, so only mixed leaves take room.
 */
export interface Tree {
  root: number;
  /** Three numbers a split: its column, the link for values up to its threshold, and the link for the rest. */
  splits: Int32Array;
  thresholds: Float64Array;
  /** Leaf `classCount + m` starts at `mixed[m]`: its number of classes, then each class and its share. */
  mixed: Float64Array;
}

export interface Forest {
  classCount: number;
  trees: Tree[];
}
