/** Grows one tree to full depth, allocating nothing for a node. */
import { thresholdBetween, type BinnedColumns } from './bins.ts';
import { drawBootstrap } from './bootstrap.ts';
import type { ForestBuilder } from './forest-model.ts';
import { best, node, OUTSIDE, ROOT, shape, tree, type SplitFinder } from './node.ts';
import { xorshift } from './xorshift.ts';

/** What the trees of one forest share. */
export interface Nursery {
  binned: BinnedColumns;
  finder: SplitFinder;
  builder: ForestBuilder;
  /** Whole-number weights, where rows count unequally. */
  rowWeights: Int32Array | null;
}

const generator = { state: 0 };

/** Lists the rows that the bootstrap drew, and returns their number. */
function gatherDrawn(rowWeights: Int32Array | null): number {
  const { weights, labels, totals, rows } = tree;
  const base = ROOT * shape.classes;
  totals.fill(0, base, base + shape.classes);
  let end = 0;
  for (let row = 0; row < shape.rows; row++) {
    if (rowWeights) weights[row] *= rowWeights[row];
    totals[base + labels[row]] += weights[row];
    rows[end] = row;
    end += (0 - weights[row]) >>> 31;
  }
  return end;
}

/** Sums up the node at `level`, and returns whether it holds several classes. */
function survey(level: number): boolean {
  const { totals } = tree;
  let weight = 0;
  let squares = 0;
  for (let at = level * shape.classes, end = at + shape.classes; at < end; at++) {
    weight += totals[at];
    squares += totals[at] * totals[at];
  }
  node.weight = weight;
  node.squares = squares;
  return squares < weight * weight;
}

/**
 * Makes `draws` draws without replacement among `among` columns. One that falls on the first `undrawn`
 * of `order` moves to their end; any other is a known constant. Returns how many stay undrawn.
 */
function drawColumns(draws: number, among: number, undrawn: number): number {
  const { order } = tree;
  let { state } = generator;
  for (let left = among; left > among - draws; left--) {
    state = xorshift(state);
    const pick = (state >>> 1) % left;
    if (pick >= undrawn) continue;
    const column = order[pick];
    order[pick] = order[--undrawn];
    order[undrawn] = column;
  }
  generator.state = state;
  return undrawn;
}

/**
 * Tries the node's share of columns, and further ones while all were constant. A perfect split ends the
 * search. Returns the new `live`, which is 0 if nothing splits the node.
 */
function search(finder: SplitFinder, live: number): number {
  const { order } = tree;
  let undrawn = drawColumns(shape.tries, shape.columns, live);
  best.purity = 0;
  for (let position = live - 1; position >= 0 && best.purity < node.weight; position--) {
    if (position < undrawn) {
      if (best.purity > 0) break;
      undrawn = drawColumns(1, undrawn, undrawn);
    }
    if (finder.tryColumn(position, undrawn)) continue;
    const column = order[position];
    order[position] = order[--live];
    order[live] = column;
  }
  return live;
}

/** Leaves the smaller child's totals at the next level and the larger child's at this one. */
function shareTotals(level: number, isUpperSmaller: boolean): void {
  const { totals } = tree;
  const { classes } = shape;
  for (let at = level * classes, end = at + classes; at < end; at++) {
    const upper = totals[at + classes];
    const lower = totals[at] - upper;
    totals[at] = isUpperSmaller ? lower : upper;
    totals[at + classes] = isUpperSmaller ? upper : lower;
  }
}

/** Returns the link to a node's leaf, or to its new split. */
function growBranch(
  nursery: Nursery,
  level: number,
  start: number,
  end: number,
  live: number,
): number {
  const { binned, finder, builder } = nursery;
  const { splits, thresholds } = builder;
  const { totals, labels, rows } = tree;
  const { classes } = shape;
  let top = 0;
  for (let slot = -1; ;) {
    node.level = level;
    node.start = start;
    node.end = end;
    const isMixed = survey(level);
    live = isMixed ? search(finder, live) : 0;
    let link = ~labels[rows[start]];
    if (live > 0) link = builder.splitCount++;
    else if (isMixed) link = builder.addMixedLeaf(totals, level * classes, node.weight);
    if (slot < 0) top = link;
    else splits[slot] = link;
    if (link < 0) break;

    splits[3 * link] = best.column;
    thresholds[link] = thresholdBetween(binned, best.column, best.lowerBin, best.upperBin);
    for (let label = 0; label < classes; label++) totals[(level + 1) * classes + label] = 0;
    const middle = finder.divide();
    const isUpperSmaller = end - middle <= middle - start;
    shareTotals(level, isUpperSmaller);
    const from = isUpperSmaller ? middle : start;
    const to = isUpperSmaller ? end : middle;
    const isSmallerMixed = survey(level + 1);
    finder.moveRows(level, isSmallerMixed ? level + 1 : OUTSIDE, from, to);
    splits[3 * link + (isUpperSmaller ? 2 : 1)] = isSmallerMixed
      ? growBranch(nursery, level + 1, from, to, live)
      : ~labels[rows[from]];
    slot = 3 * link + (isUpperSmaller ? 1 : 2);
    if (isUpperSmaller) end = middle;
    else start = middle;
  }
  finder.moveRows(level, OUTSIDE, start, end);
  return top;
}

/** Returns the link to the root of a new tree. */
export function growTree(nursery: Nursery, state: number): number {
  nursery.builder.reserve(shape.rows);
  generator.state = drawBootstrap(state, tree.weights, shape.rows);
  const end = gatherDrawn(nursery.rowWeights);
  nursery.finder.moveRows(OUTSIDE, ROOT, 0, end);
  return growBranch(nursery, ROOT, 0, end, shape.columns);
}
