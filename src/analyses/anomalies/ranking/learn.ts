import type { Baseline } from './baseline.ts';
import type { Scorer } from './scorer.ts';
import type { Nu, RankingSettings, Reviewed } from './types.ts';

export interface Ranking {
  nu: Nu;
  scorer: Scorer;
  /** Says which method ranks, and why. */
  sentence: string;
}

export function learn(baseline: Baseline, _reviewed: Reviewed, settings: RankingSettings): Ranking {
  const sentence = 'The share of unusual claims is assumed to be the review budget.';
  return {
    nu: { value: settings.budget, basis: 'assumed', interval: null, sentence },
    scorer: baseline.scorer,
    sentence: 'Ranked by isolation forest.',
  };
}
