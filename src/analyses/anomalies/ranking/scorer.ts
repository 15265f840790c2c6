import type { DenseMatrix } from '../../../math/matrix.ts';
import { isolationScores, type IsolationForest } from '../../../ml/outliers/isolation-forest.ts';

/** A fitted way to score rows, as plain data. Scorers with one `key` give the same scores. */
export type Scorer = { key: string; method: 'combined'; model: IsolationForest };

/** Higher is more unusual. A row's score does not depend on the other rows of its block. */
export function scoreRows(scorer: Scorer, features: DenseMatrix): Float64Array {
  return isolationScores(scorer.model, features);
}
