import { deriveSeed } from '../../math/random.ts';
import { range, sum } from '../../math/vectors.ts';
import type { Training } from '../learner.ts';
import { binColumns, MOST_BINS, type BinnedColumns } from './bins.ts';
import { bitsetFinder } from './bitset-finder.ts';
import { treeState } from './bootstrap.ts';
import { countingFinder } from './counting-finder.ts';
import { ForestBuilder, type Forest } from './forest-model.ts';
import { growTree } from './grow-tree.ts';
import { hold } from './hold.ts';
import { levelsFor, shape, tree, type SplitFinder } from './node.ts';
import { runningFinder } from './running-finder.ts';

/** Whole-number weights add up to about this, which leaves a bootstrap room below 2³¹. */
const TOTAL_WEIGHT = 2 ** 25;

function wholeWeights(weights: Float64Array): Int32Array {
  const scale = TOTAL_WEIGHT / sum(weights);
  return Int32Array.from(weights, (weight) => Math.max(1, Math.round(weight * scale)));
}

/** Rough costs for each row of a tree, in memory accesses, fitted to tables of many shapes. */
function quickestFinder({ rows, columns, entryStarts, binStarts }: BinnedColumns): SplitFinder {
  const entries = entryStarts[columns];
  if (entries / rows > 2.5 * shape.tries) return countingFinder;
  if (entries / columns < 1000) return bitsetFinder;
  return binStarts[columns] / columns < 16 ? runningFinder : countingFinder;
}

export function growForest(
  { features, labels, classes, weights }: Training,
  trees: number,
  seed: number,
  chooseFinder = quickestFinder,
): Forest {
  const { rows, columns } = features;
  shape.rows = rows;
  shape.columns = columns;
  shape.classes = classes.length;
  shape.tries = Math.floor(Math.sqrt(columns));
  hold(tree, {
    labels,
    weights: new Int32Array(rows),
    rows: new Int32Array(rows),
    totals: new Int32Array(levelsFor(rows) * classes.length),
    upper: new Int32Array(classes.length),
    order: range(columns),
  });
  const binned = binColumns(features, MOST_BINS);
  const finder = chooseFinder(binned);
  finder.load(binned);
  const builder = new ForestBuilder(trees, classes.length);
  const nursery = { binned, finder, builder, rowWeights: weights ? wholeWeights(weights) : null };
  const base = deriveSeed(seed);
  for (let index = 0; index < trees; index++)
    builder.roots[index] = growTree(nursery, treeState(base, index));
  return builder.finish();
}
