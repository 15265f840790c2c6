/**
 * Isolation forest (Liu, Ting and Zhou 2008) with scikit-learn's defaults: 256 rows a tree, depth up to 8,
 * and a uniform cut in a column that is not constant in the node. Equal rows all score 0.5.
 */
import type { DenseMatrix } from '../../math/matrix.ts';
import { seededRandom, type Random } from '../../math/random.ts';
import { range } from '../../math/vectors.ts';

const DEPTH = 8;
/** Rows in a tree's sample, and leaves in a full tree. */
const WIDTH = 2 ** DEPTH;
/** Rows scored by one tree before the next, few enough to stay in the processor's cache. */
const BLOCK = 512;

/**
 * Every tree is laid out full, with node n above 2n and 2n + 1, so a row takes the same steps whatever it
 * holds and the processor has no branch to guess. Below an early leaf all paths end in the same length.
 */
export interface IsolationForest {
  columns: Int32Array;
  cuts: Float64Array;
  /** Path lengths, as shares of the length expected of a whole forest. */
  lengths: Float64Array;
}

/** The mean depth at which random cuts isolate one of `rows` rows. */
function expectedDepth(rows: number): number {
  if (rows <= 2) return rows - 1;
  return 2 * (Math.log(rows - 1) + 0.5772156649015329) - (2 * (rows - 1)) / rows;
}

function swap(items: Int32Array, a: number, b: number): void {
  const item = items[a];
  items[a] = items[b];
  items[b] = item;
}

interface Growth {
  data: DenseMatrix;
  forest: IsolationForest;
  random: Random;
  /** Where each row starts in the data. The tree's sample comes first, grouped by node. */
  starts: Int32Array;
  candidates: Int32Array;
  deepest: number;
  /** Where the tree starts in the forest's arrays. */
  offset: number;
}

/** Gives the node a cut, unless its rows are all equal. */
function chooseCut(growth: Growth, slot: number, from: number, to: number): boolean {
  const { data, forest, random, starts, candidates } = growth;
  for (let left = data.columns; left > 0; left--) {
    swap(candidates, random.below(left), left - 1);
    const column = candidates[left - 1];
    let low = Infinity;
    let high = -Infinity;
    for (let index = from; index < to; index++) {
      const value = data.values[starts[index] + column];
      if (value < low) low = value;
      if (value > high) high = value;
    }
    if (low === high) continue;
    const cut = low + (high - low) * random.below(2 ** 30) * 2 ** -30;
    forest.columns[slot] = column;
    forest.cuts[slot] = cut < high ? cut : low;
    return true;
  }
  return false;
}

function grow(growth: Growth, node: number, depth: number, from: number, to: number): void {
  const { data, forest, starts, offset } = growth;
  if (depth === growth.deepest || to - from < 2 || !chooseCut(growth, offset + node, from, to)) {
    const leaves = WIDTH >> depth;
    const first = offset + node * leaves - WIDTH;
    forest.lengths.fill(depth + expectedDepth(to - from), first, first + leaves);
    return;
  }
  const column = forest.columns[offset + node];
  const cut = forest.cuts[offset + node];
  let middle = from;
  for (let index = from; index < to; index++) {
    if (data.values[starts[index] + column] <= cut) swap(starts, index, middle++);
  }
  grow(growth, 2 * node, depth + 1, from, middle);
  grow(growth, 2 * node + 1, depth + 1, middle, to);
}

export function fitIsolationForest(
  data: DenseMatrix,
  trees: number,
  seed: number,
): IsolationForest {
  const size = Math.min(WIDTH, data.rows);
  const forest = {
    columns: new Int32Array(trees * WIDTH),
    cuts: new Float64Array(trees * WIDTH),
    lengths: new Float64Array(trees * WIDTH),
  };
  if (size < 2 || data.columns === 0) return { ...forest, lengths: forest.lengths.fill(1 / trees) };
  const random = seededRandom(seed);
  const starts = range(data.rows).map((row) => row * data.columns);
  const [candidates, deepest] = [range(data.columns), Math.ceil(Math.log2(size))];
  const growth = { data, forest, random, starts, candidates, deepest, offset: 0 };
  for (; growth.offset < trees * WIDTH; growth.offset += WIDTH) {
    for (let index = 0; index < size; index++)
      swap(starts, index, index + random.below(data.rows - index));
    grow(growth, 1, 0, 0, size);
  }
  const expected = trees * expectedDepth(size);
  for (let leaf = 0; leaf < trees * WIDTH; leaf++) forest.lengths[leaf] /= expected;
  return forest;
}

/** Four rows go down together, so that each one's wait for memory hides the others'. */
function addLengths(
  { columns, cuts, lengths }: IsolationForest,
  offset: number,
  { values, columns: width, rows }: DenseMatrix,
  from: number,
  totals: Float64Array,
): void {
  const to = Math.min(rows, from + BLOCK);
  const leaves = offset - WIDTH;
  for (let row = from; row < to; row += 4) {
    const rowA = row * width;
    const rowB = Math.min(row + 1, to - 1) * width;
    const rowC = Math.min(row + 2, to - 1) * width;
    const rowD = Math.min(row + 3, to - 1) * width;
    let a = 1;
    let b = 1;
    let c = 1;
    let d = 1;
    for (let depth = 0; depth < DEPTH; depth++) {
      a = (a << 1) | +(values[(rowA + columns[(offset + a) | 0]) | 0] > cuts[(offset + a) | 0]);
      b = (b << 1) | +(values[(rowB + columns[(offset + b) | 0]) | 0] > cuts[(offset + b) | 0]);
      c = (c << 1) | +(values[(rowC + columns[(offset + c) | 0]) | 0] > cuts[(offset + c) | 0]);
      d = (d << 1) | +(values[(rowD + columns[(offset + d) | 0]) | 0] > cuts[(offset + d) | 0]);
    }
    totals[row] += lengths[leaves + a];
    totals[row + 1] += lengths[leaves + b];
    totals[row + 2] += lengths[leaves + c];
    totals[row + 3] += lengths[leaves + d];
  }
}

/** The paper's score, between 0 and 1: higher is more unusual. */
export function isolationScores(forest: IsolationForest, data: DenseMatrix): Float64Array {
  const totals = new Float64Array(data.rows + 3);
  for (let from = 0; from < data.rows; from += BLOCK) {
    for (let offset = 0; offset < forest.cuts.length; offset += WIDTH)
      addLengths(forest, offset, data, from, totals);
  }
  const scores = new Float64Array(data.rows);
  for (let row = 0; row < data.rows; row++) scores[row] = Math.exp(-Math.LN2 * totals[row]);
  return scores;
}
