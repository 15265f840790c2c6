/** Runs rows through boosted trees, a block of rows and a level at a time, with no branch to mispredict. */
import { rowOf, zeros, type DenseMatrix, type Matrix } from '../../math/matrix.ts';
import { softmax } from '../../math/vectors.ts';
import { LEAF, type BoostedTrees } from './boosted-model.ts';

const BLOCK = 64;

/**
 * The trees as they are walked. Each tested column has two lanes in a block: in the first a missing value is
 * below every threshold, and in the second above. A leaf leads to itself.
 */
function routesOf({ columns, values, lefts, missingSides }: BoostedTrees, width: number) {
  const laneOf = new Int32Array(width).fill(-1);
  const lanes = new Int32Array(columns.length);
  const thresholds = values.slice();
  const next = lefts.slice();
  let used = 0;
  for (let node = 0; node < columns.length; node++) {
    const column = columns[node];
    if (column === LEAF) {
      thresholds[node] = Infinity;
      next[node] = node;
      continue;
    }
    if (laneOf[column] < 0) laneOf[column] = 2 * BLOCK * used++;
    lanes[node] = laneOf[column] + BLOCK * missingSides[node];
  }
  return {
    laneOf,
    lanes,
    thresholds,
    next,
    block: new Float64Array(2 * BLOCK * Math.max(used, 1)),
  };
}

type Routes = ReturnType<typeof routesOf>;

function fillBlock(
  { laneOf, block }: Routes,
  features: Matrix,
  first: number,
  count: number,
): void {
  const isDense = features.layout === 'dense';
  if (!isDense) block.fill(0);
  for (let index = 0, row = first; index < count; index++, row++) {
    const start = isDense ? row * features.columns : features.starts[row];
    const end = isDense ? start + features.columns : features.starts[row + 1];
    for (let entry = start; entry < end; entry++) {
      const lane = laneOf[isDense ? entry - start : features.indices[entry]];
      if (lane < 0) continue;
      const value = features.values[entry];
      block[lane + index] = value;
      block[lane + BLOCK + index] = Number.isNaN(value) ? Infinity : value;
    }
  }
}

const reached = new Int32Array(BLOCK);

function descend({ lanes, thresholds, next, block }: Routes, count: number): void {
  for (let index = 0; index < count; index++) {
    const node = reached[index];
    reached[index] = next[node] + Number(block[(lanes[node] + index) | 0] > thresholds[node]);
  }
}

/** Adds the trees `from` to `to` to the rows' scores. */
function addTrees(
  model: BoostedTrees,
  features: Matrix,
  from: number,
  to: number,
  scores: DenseMatrix,
): void {
  const { roots, values, depth } = model;
  const { rows, columns: outputs, values: sums } = scores;
  const routes = routesOf(model, features.columns);
  for (let first = 0; first < rows; first += BLOCK) {
    const count = Math.min(BLOCK, rows - first);
    fillBlock(routes, features, first, count);
    for (let tree = from; tree < to; tree++) {
      reached.fill(roots[tree]);
      for (let level = 0; level < depth; level++) descend(routes, count);
      let cell = first * outputs + (tree % outputs);
      for (let index = 0; index < count; index++, cell += outputs)
        sums[cell] += values[reached[index]];
    }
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
