import { deriveSeed } from '../../../math/random.ts';
import { fitCombined } from '../../../ml/outliers/combined.ts';
import { fitOneClassSvm } from '../../../ml/outliers/one-class-svm.ts';
import { sampleOf } from '../../../ml/outliers/sample.ts';
import type { Prepared } from './prepare.ts';
import type { CombinedScorer, Scorer } from './scorer.ts';
import { folded } from './shared-features.ts';
import { fitShifts, shifted, TABLE_FIELD } from './table-shifts.ts';

/** The time to score a row grows with the support vectors, of which there are about ν × rows. */
const SUPPORT_VECTORS = 1000;
const LEAST_SVM_ROWS = 2000;

/** All that is fitted once, without reviews. */
export interface Baseline extends Pick<
  Prepared,
  'rows' | 'sampleRows' | 'sample' | 'folding' | 'seed'
> {
  scorer: CombinedScorer;
  sampleScores: Float64Array;
}

export function fitBaseline(prepared: Prepared): Baseline {
  const { rows, features, sampleRows, sample, folding, seed } = prepared;
  const { model, scores } = fitCombined(folded(sample, folding), deriveSeed(seed, 'combined'));
  const tables = fitShifts(
    sample,
    features.findIndex(({ field }) => field === TABLE_FIELD),
    scores,
  );
  const scorer = { key: 'combined', method: 'combined', model, folding, tables } as const;
  const sampleScores = shifted(scores, sample, tables);
  return { rows, sampleRows, sample, folding, seed, scorer, sampleScores };
}

export function isolationScorer({ scorer, folding }: Baseline): Scorer {
  return {
    key: 'isolation-forest',
    method: 'isolation-forest',
    model: scorer.model.forest,
    folding,
  };
}

export function svmScorer({ sample, folding, seed }: Baseline, share: number): Scorer {
  // With less than one row's worth of weight, the solver's tolerance would be wider than the answer.
  const nu = Math.max(share, 1 / sample.rows);
  const most = Math.max(LEAST_SVM_ROWS, SUPPORT_VECTORS / nu);
  const model = fitOneClassSvm(
    folded(sampleOf(sample, most, deriveSeed(seed, 'svm')), folding),
    nu,
  );
  return { key: `kde-ocsvm ${nu}`, method: 'kde-ocsvm', model, folding };
}
