/** A forest's view of the likelier mentions. It sees where predictors work together, which weights cannot. */
import { columnOf, fromRows } from '../../../math/matrix.ts';
import type { Forest } from '../../../ml/trees/forest-model.ts';
import { growForest } from '../../../ml/trees/grow-forest.ts';
import { voteShares } from '../../../ml/trees/votes.ts';

const TREES = 100;
/** With fewer rows a forest adds only noise, and more would add only to the wait. */
const FEWEST_ROWS = 1000;
const MOST_ROWS = 10_000;

export function fitSecondOpinion(
  examples: readonly { row: Float64Array; isRight: boolean }[],
): Forest | undefined {
  if (examples.length < FEWEST_ROWS) return undefined;
  const used = examples.slice(0, MOST_ROWS);
  const features = fromRows(used.map(({ row }) => row));
  const labels = Int32Array.from(used, ({ isRight }) => Number(isRight));
  return growForest({ features, labels, classes: ['wrong', 'right'] }, TREES, 1);
}

/** The share of trees that take each row to be right. */
export function secondOpinions(forest: Forest, rows: readonly Float64Array[]): number[] {
  return [...columnOf(voteShares(forest, fromRows(rows)), 1)];
}
