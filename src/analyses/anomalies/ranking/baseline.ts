import { fitIsolationForest } from '../../../ml/outliers/isolation-forest.ts';
import type { Prepared } from './prepare.ts';
import type { Scorer } from './scorer.ts';

/** All that is fitted once, without reviews. */
export interface Baseline extends Pick<Prepared, 'rows' | 'sampleRows' | 'sample' | 'seed'> {
  scorer: Scorer;
}

export function fitBaseline({ rows, sampleRows, sample, seed }: Prepared): Baseline {
  const model = fitIsolationForest(sample, 100, seed);
  return { rows, sampleRows, sample, seed, scorer: { key: 'combined', method: 'combined', model } };
}
