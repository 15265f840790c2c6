/** Grows one tree to full depth, allocating nothing for a node. */
import { drawBootstrap } from '../../math/bootstrap.ts';
import type { Tree } from './forest-model.ts';
import {
  best,
  node,
  OUTSIDE,
  ROOT,
  shape,
  tree,
  type NodeSplitter,
  type SplitFinder,
} from './node.ts';
import { recordChild, recordLeaf, recordSplit, takeRecord } from './record.ts';
import { xorshift } from '../../math/xorshift.ts';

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
function search(finder: NodeSplitter, live: number): number {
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
  for (let label = 0, at = level * classes; label < classes; label++, at++) {
    const upper = tree.upper[label];
    tree.upper[label] = 0;
    const lower = totals[at] - upper;
    totals[at] = isUpperSmaller ? lower : upper;
    totals[at + classes] = isUpperSmaller ? upper : lower;
  }
}

/** Recurses into the smaller child and carries on with the larger. Returns the link to the branch. */
function growBranch(
  finder: NodeSplitter,
  level: number,
  start: number,
  end: number,
  live: number,
): number {
  let top = 0;
  for (let parent = -1, isUpper = false; ;) {
    node.level = level;
    node.start = start;
    node.end = end;
    live = survey(level) ? search(finder, live) : 0;
    const link = live > 0 ? recordSplit() : recordLeaf();
    if (parent < 0) top = link;
    else recordChild(parent, isUpper, link);
    if (link < 0) break;

    const middle = finder.divide();
    const isUpperSmaller = end - middle <= middle - start;
    shareTotals(level, isUpperSmaller);
    const from = isUpperSmaller ? middle : start;
    const to = isUpperSmaller ? end : middle;
    const isMixed = survey(level + 1);
    const heir = finder.moveRows(level, isMixed ? level + 1 : OUTSIDE, from, to);
    const smaller = isMixed
      ? growBranch(heir, level + 1, from, to, live)
      : ~tree.labels[tree.rows[from]];
    recordChild(link, isUpperSmaller, smaller);

    parent = link;
    isUpper = !isUpperSmaller;
    if (isUpper) start = middle;
    else end = middle;
    finder = finder.keepRows(level, start, end);
  }
  finder.moveRows(level, OUTSIDE, start, end);
  return top;
}

/** `rowWeights` are whole numbers, given where rows count unequally. */
export function growTree(finder: SplitFinder, rowWeights: Int32Array | null, state: number): Tree {
  generator.state = drawBootstrap(state, tree.weights, shape.rows);
  const end = gatherDrawn(rowWeights);
  const splitter = finder.moveRows(OUTSIDE, ROOT, 0, end);
  return takeRecord(growBranch(splitter, ROOT, 0, end, shape.columns));
}
