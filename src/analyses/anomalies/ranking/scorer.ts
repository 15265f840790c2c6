import { columnOf, zeros, type DenseMatrix } from '../../../math/matrix.ts';
import { combinedScores, type Combined } from '../../../ml/outliers/combined.ts';
import { isolationScores, type IsolationForest } from '../../../ml/outliers/isolation-forest.ts';
import { svmScores, type OneClassSvm } from '../../../ml/outliers/one-class-svm.ts';
import type { Forest } from '../../../ml/trees/forest-model.ts';
import { voteShares } from '../../../ml/trees/votes.ts';
import { folded, type Folding } from './shared-features.ts';
import { shifted, type TableShifts } from './table-shifts.ts';

interface Detector<Method, Model> {
  method: Method;
  model: Model;
  folding: Folding | null;
}

export type CombinedScorer = Detector<'combined', Combined> & { key: string; tables: TableShifts };

/** A fitted way to score rows, as plain data. Within one baseline, scorers with one `key` give the same scores. */
export type Scorer = { key: string } & (
  | CombinedScorer
  | Detector<'isolation-forest', IsolationForest>
  | Detector<'kde-ocsvm', OneClassSvm>
  | { method: 'supervised'; model: Forest; combined: CombinedScorer; weight: number }
);

/** What the forest learns from: the features, then the combined score. */
export function withCombined(
  { rows, columns, values }: DenseMatrix,
  combined: Float64Array,
): DenseMatrix {
  const wider = zeros(rows, columns + 1);
  for (let row = 0, from = 0, to = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) wider.values[to++] = values[from++];
    wider.values[to++] = combined[row];
  }
  return wider;
}

export function unusualVotes(
  forest: Forest,
  features: DenseMatrix,
  combined: Float64Array,
): Float64Array {
  return columnOf(voteShares(forest, withCombined(features, combined)), 1);
}

export function supervisedScores(votes: Float64Array, combined: Float64Array, weight: number) {
  return votes.map((vote, row) => vote + weight * combined[row]);
}

/**
 * Higher is more unusual. A row's score does not depend on the other rows of its block. `combined` is what
 * the baseline's scorer gave these rows, if that was kept: it saves most of the time after a review.
 */
export function scoreRows(
  scorer: Scorer,
  features: DenseMatrix,
  combined?: Float64Array,
): Float64Array {
  if (scorer.method === 'supervised') {
    combined ??= scoreRows(scorer.combined, features);
    return supervisedScores(
      unusualVotes(scorer.model, features, combined),
      combined,
      scorer.weight,
    );
  }
  if (scorer.method === 'combined' && combined) return combined;
  const read = folded(features, scorer.folding);
  if (scorer.method === 'isolation-forest') return isolationScores(scorer.model, read);
  if (scorer.method === 'kde-ocsvm') return svmScores(scorer.model, read);
  return shifted(combinedScores(scorer.model, read), features, scorer.tables);
}
