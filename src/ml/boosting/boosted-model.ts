export type BoostingSettings = Record<
  | 'trees'
  | 'depth'
  | 'rate'
  | 'leastWeight'
  | 'penalty'
  | 'leastGain'
  | 'rowShare'
  | 'columnShare'
  | 'bins',
  number
>;

export const LEAF = -1;

/** The nodes of all trees. A node's right child follows its left. */
export interface Nodes {
  /** The column that a node tests, or `LEAF`. */
  columns: Int32Array;
  /** A value above this goes right. At a leaf, what the tree adds to the score. */
  values: Float64Array;
  lefts: Int32Array;
  /** 1 where a missing value goes right. */
  missingSides: Uint8Array;
  /** The sum of the training rows' hessians. */
  covers: Float64Array;
}

/** Scores whose softmax is the probabilities. Of two classes, only the second has a score. */
export interface BoostedTrees extends Nodes {
  /** Round after round, a tree for each score. */
  roots: Int32Array;
  /** Each score before the first tree. */
  intercepts: Float64Array;
  /** The classes that had training rows. */
  present: Int32Array;
  classCount: number;
}
