import { range, sum } from '../../math/vectors.ts';
import type { Training } from '../learner.ts';
import { binColumns, MOST_BINS, type BinnedColumns } from './bins.ts';
import { bitsetFinder } from './bitset-finder.ts';
import { treeState } from './bootstrap.ts';
import { countingFinder } from './counting-finder.ts';
import type { Forest } from './forest-model.ts';
import { growTree } from './grow-tree.ts';
import { hold } from './hold.ts';
import { levelsFor, shape, tree, type SplitFinder } from './node.ts';
import { startRecords } from './record.ts';
import { MOST_RUNNING_CELLS, runningFinder } from './running-finder.ts';

/** Whole-number weights add up to about this, which leaves a bootstrap room below 2³¹. */
const TOTAL_WEIGHT = 2 ** 25;

function wholeWeights(weights: Float64Array): Int32Array {
  const scale = TOTAL_WEIGHT / sum(weights);
  return Int32Array.from(weights, (weight) => Math.max(1, Math.round(weight * scale)));
}

/** The limits are where the finders' times crossed, on tables of many shapes. They change no tree. */
function quickestFinder({ rows, columns, entryStarts, binStarts }: BinnedColumns): SplitFinder {
  const entries = entryStarts[columns];
  const cells = rows * columns;
  const isTooWideToTabulate = cells > Math.max(2 ** 25, 16 * entries);
  if (isTooWideToTabulate) return bitsetFinder;

  const histogramCells = binStarts[columns] * shape.classes;
  const entriesPerHistogramCell = entries / histogramCells;
  const entriesPerTry = entries / rows / shape.tries;
  if (entries < cells / 4 && entriesPerTry < 2.5) {
    const hasFewBins = binStarts[columns] <= 16 * columns && histogramCells <= MOST_RUNNING_CELLS;
    if (hasFewBins && entriesPerHistogramCell > 10) return runningFinder;
    return entries / columns < 5000 ? bitsetFinder : countingFinder;
  }
  return entriesPerHistogramCell < 1 && entriesPerTry < 10 ? bitsetFinder : countingFinder;
}

/** `chooseFinder` changes only the speed. */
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
  startRecords(binned);
  const rowWeights = weights ? wholeWeights(weights) : null;
  return {
    classCount: classes.length,
    trees: Array.from({ length: trees }, (_, index) =>
      growTree(finder, rowWeights, treeState(seed, index)),
    ),
  };
}
