/** Runs rows through boosted trees, a block of rows and a level at a time, with no branch to mispredict. */
import { rowOf, zeros, type DenseMatrix, type Matrix } from '../../math/matrix.ts';
import { softmax } from '../../math/vectors.ts';
import { hold, holder } from '../trees/hold.ts';
import { LEAF, type BoostedTrees } from './boosted-model.ts';
import { ROOM } from './workspace.ts';

const BLOCK = 64;

/**
 * The trees as they are walked. Each tested column has two lanes in a block: in the first a missing value is
 * below every threshold, and in the second above. A leaf leads to itself.
 */
interface Routes {
  /** By column; −1 for one that no node tests. */
  laneOf: Int32Array;
  lanes: Int32Array;
  thresholds: Float64Array;
  next: Int32Array;
  /** The most steps from a node to a leaf. */
  heights: Int32Array;
}

const routes = holder<Routes>();
const lanesOfRows = holder<{ block: Float64Array }>();
const reached = new Int32Array(BLOCK);

/** Fills the held routes, and returns the length of a block. */
function traceRoutes({ columns, lefts, missingSides }: BoostedTrees): number {
  const { laneOf, lanes, thresholds, next, heights } = routes;
  let used = 0;
  for (let node = columns.length - 1; node >= 0; node--) {
    const column = columns[node];
    if (column === LEAF) {
      thresholds[node] = Infinity;
      next[node] = node;
      continue;
    }
    if (laneOf[column] < 0) laneOf[column] = 2 * BLOCK * used++;
    lanes[node] = laneOf[column] + BLOCK * missingSides[node];
    heights[node] = 1 + Math.max(heights[lefts[node]], heights[lefts[node] + 1]);
  }
  return 2 * BLOCK * used;
}

function openRoutes(model: BoostedTrees, width: number): number {
  const none = new Int32Array(model.columns.length);
  const laneOf = new Int32Array(width).fill(-1);
  hold(
    routes,
    { laneOf, lanes: none, heights: none, thresholds: model.values, next: model.lefts },
    ROOM,
  );
  const length = traceRoutes(model);
  hold(lanesOfRows, { block: new Float64Array(length) }, ROOM);
  return length;
}

function fillBlock(features: Matrix, first: number, count: number): void {
  const { block } = lanesOfRows;
  const isDense = features.layout === 'dense';
  for (let index = 0, row = first; index < count; index++, row++) {
    const start = isDense ? row * features.columns : features.starts[row];
    const end = isDense ? start + features.columns : features.starts[row + 1];
    for (let entry = start; entry < end; entry++) {
      const lane = routes.laneOf[isDense ? entry - start : features.indices[entry]];
      if (lane < 0) continue;
      const value = features.values[entry];
      block[lane + index] = value;
      block[lane + BLOCK + index] = Number.isNaN(value) ? Infinity : value;
    }
  }
}

function descend(count: number): void {
  const { lanes, thresholds, next } = routes;
  const { block } = lanesOfRows;
  for (let index = 0; index < count; index++) {
    const node = reached[index];
    reached[index] = next[node] + Number(block[(lanes[node] + index) | 0] > thresholds[node]);
  }
}

/** Adds a tree's leaves to the scores of the block's rows, the first of which is at `cell`. */
function addTree(
  { roots, values }: BoostedTrees,
  tree: number,
  count: number,
  scores: DenseMatrix,
  cell: number,
): void {
  const { columns: outputs, values: sums } = scores;
  reached.fill(roots[tree]);
  for (let steps = routes.heights[roots[tree]]; steps > 0; steps--) descend(count);
  for (let index = 0; index < count; index++, cell += outputs) sums[cell] += values[reached[index]];
}

/** Adds the trees `from` to `to` to the rows' scores. */
function addTrees(
  model: BoostedTrees,
  features: Matrix,
  from: number,
  to: number,
  scores: DenseMatrix,
): void {
  const { rows, columns: outputs } = scores;
  const blockLength = openRoutes(model, features.columns);
  for (let first = 0; first < rows; first += BLOCK) {
    const count = Math.min(BLOCK, rows - first);
    lanesOfRows.block.fill(0, 0, blockLength);
    fillBlock(features, first, count);
    for (let tree = from; tree < to; tree++)
      addTree(model, tree, count, scores, first * outputs + (tree % outputs));
  }
}

function probabilitiesOf({ present, classCount }: BoostedTrees, scores: DenseMatrix): DenseMatrix {
  const probabilities = zeros(scores.rows, classCount);
  const shares = new Float64Array(present.length);
  for (let row = 0; row < scores.rows; row++) {
    shares[0] = 0;
    shares.set(rowOf(scores, row), present.length - scores.columns);
    softmax(shares);
    for (let index = 0; index < present.length; index++) {
      probabilities.values[row * classCount + present[index]] = shares[index];
    }
  }
  return probabilities;
}

/** The class probabilities after each of the rising numbers of `rounds`. */
export function stagedProbabilities(
  model: BoostedTrees,
  features: Matrix,
  rounds: number[],
): DenseMatrix[] {
  const { intercepts, roots } = model;
  const scores = zeros(features.rows, intercepts.length);
  for (let row = 0; row < features.rows; row++)
    scores.values.set(intercepts, row * intercepts.length);
  let added = 0;
  return rounds.map((round) => {
    const from = added;
    added = Math.min(round * intercepts.length, roots.length);
    addTrees(model, features, from, added, scores);
    return probabilitiesOf(model, scores);
  });
}
