/**
 * The tree being grown and the node being split, shared by the grower and its split finder.
 *
 * A node is a stretch of `rows` at some level of recursion. A split's purity is Σ (class weight)² / weight,
 * added over its two sides: the greater it is, the lower the Gini impurity. Weights are whole numbers, so
 * the lower side follows exactly from the upper by subtraction.
 */
import type { BinnedColumns } from './bins.ts';
import { holder } from './hold.ts';

export const tree = holder<{
  labels: Int32Array;
  /** Each row's weight in this tree. */
  weights: Int32Array;
  rows: Int32Array;
  /** The class weights of the node at each level. */
  totals: Int32Array;
  /** The class weights above the threshold being tried; all 0 between columns and nodes. */
  upper: Int32Array;
  /** All columns. Those past a node's `live` count are known to be constant in it. */
  order: Int32Array;
}>();

export const shape = { rows: 0, columns: 0, classes: 0, tries: 0 };

export const node = {
  level: 0,
  start: 0,
  end: 0,
  weight: 0,
  /** Σ (class weight)². */
  squares: NaN,
};

/** The best split of the node so far, with the occupied bins on either side of it. */
export const best = { purity: NaN, column: 0, lowerBin: 0, upperBin: 0 };

/** One way to search columns and divide rows. All ways find the same splits. */
export interface NodeSplitter {
  /**
   * Offers each split of column `order[position]`, and returns whether it has any. The columns down to
   * `order[first]` come next, unless a perfect split ends the search.
   */
  tryColumn(position: number, first: number): boolean;
  /** Moves the rows above the best split to the node's end, adds them to `tree.upper`, and returns where they start. */
  divide(): number;
  /** Is told that a stretch of rows passes from one level to another, and returns the splitter for them there. */
  moveRows(from: number, to: number, start: number, end: number): NodeSplitter;
  /** Returns the splitter for the rows that are left at a level. */
  keepRows(level: number, start: number, end: number): NodeSplitter;
}

export interface SplitFinder extends NodeSplitter {
  /** Lays out the table for the trees to come. */
  load(binned: BinnedColumns): void;
}

/** The level of rows that are in no node. */
export const OUTSIDE = 0;
export const ROOT = 1;

/** Recursion enters only the smaller child, so a table needs no more levels than this. */
export function levelsFor(rows: number): number {
  return ROOT + 33 - Math.clz32(rows);
}

/**
 * Keeps a split if it is the purest so far. `weight`, `squares` and `crossed` describe its upper side; the
 * last is Σ (class weight there) × (class weight in the node).
 */
export function offer(
  column: number,
  lowerBin: number,
  upperBin: number,
  weight: number,
  squares: number,
  crossed: number,
): void {
  const purity = squares / weight + (node.squares - 2 * crossed + squares) / (node.weight - weight);
  if (purity <= best.purity) return;
  best.purity = purity;
  best.column = column;
  best.lowerBin = lowerBin;
  best.upperBin = upperBin;
}
