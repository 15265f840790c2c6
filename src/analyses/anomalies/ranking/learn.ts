/** What follows from the reviews: ν, and the method that ranks. */
import { sum } from '../../../math/vectors.ts';
import { Refusal } from '../../../refusal.ts';
import { counted, wholeNumber } from '../../../wording.ts';
import { isolationScorer, svmScorer, type Baseline } from './baseline.ts';
import { aucOf, estimateNu } from './nu.ts';
import { scoreRows, type Scorer } from './scorer.ts';
import {
  fitSupervised,
  labelsOf,
  LEAST_REVIEWS,
  smallerClass,
  type Supervised,
} from './supervised.ts';
import type { Nu, RankingSettings, Reviewed } from './types.ts';

export interface Ranking {
  nu: Nu;
  scorer: Scorer;
  /** Says which method ranks, and why. */
  sentence: string;
}

const RANKED_BY: Record<Scorer['method'], string> = {
  combined: 'four detectors combined',
  'isolation-forest': 'isolation forest',
  'kde-ocsvm': 'KDE-OCSVM',
  supervised: 'a model learned from the reviews',
};

/** Another method takes over only by a lead that chance seldom gives with this many reviews. */
function bestMeasured(
  baseline: Baseline,
  reviewed: Reviewed,
  supervised: Supervised,
  nu: Nu,
): Ranking {
  const { reviews, features } = reviewed;
  const labels = labelsOf(reviews);
  const usual = aucOf(labels, supervised.combined);
  // Among the rows that one ranking put first, any other seems better than it is. The learned one builds on it.
  const isFair = reviews.every(({ chosen }) => chosen === 'random');
  const others = isFair ? [isolationScorer(baseline), svmScorer(baseline, nu.value)] : [];
  const { scorer, auc } = [
    { scorer: supervised.scorer, auc: aucOf(labels, supervised.scores) },
    ...others.map((other) => ({ scorer: other, auc: aucOf(labels, scoreRows(other, features)) })),
  ].reduce((best, other) => (other.auc > best.auc ? other : best));
  const measured = `${counted(reviews.length, 'review')}, each scored without its own answer`;
  if (auc - usual <= (0.5 * (1 - usual)) / Math.sqrt(smallerClass(reviews))) {
    const sentence = `Ranked by ${RANKED_BY.combined}. No other method does clearly better on the ${measured}${isFair ? ` (AUC ${usual.toFixed(2)})` : ''}.`;
    return { nu, scorer: baseline.scorer, sentence };
  }
  const why = isFair
    ? `the best of four methods on the ${measured} (AUC ${auc.toFixed(2)}, against ${usual.toFixed(2)} for ${RANKED_BY.combined})`
    : `which does better than ${RANKED_BY.combined} on the ${measured}`;
  return { nu, scorer, sentence: `Ranked by ${RANKED_BY[scorer.method]}, ${why}.` };
}

export function learn(
  baseline: Baseline,
  reviewed: Reviewed,
  { method, budget }: RankingSettings,
): Ranking {
  if (!(budget > 0 && budget <= 1))
    throw new Refusal('The review budget must be a share above 0% and up to 100%.');
  const { reviews } = reviewed;
  const supervised = fitSupervised(baseline, reviewed);
  const nu = estimateNu(baseline, reviews, supervised, budget);
  const using = (scorer: Scorer) => ({
    nu,
    scorer,
    sentence: `Ranked by ${RANKED_BY[scorer.method]}.`,
  });
  if (method === 'combined') return using(baseline.scorer);
  if (method === 'isolation-forest') return using(isolationScorer(baseline));
  if (method === 'kde-ocsvm') return using(svmScorer(baseline, nu.value));
  if (supervised)
    return method === 'auto'
      ? bestMeasured(baseline, reviewed, supervised, nu)
      : using(supervised.scorer);
  if (method === 'auto') return using(baseline.scorer);
  const unusual = sum(labelsOf(reviews));
  throw new Refusal(
    `Learning from reviews takes ${LEAST_REVIEWS} normal and ${LEAST_REVIEWS} unusual ones, and there are ${wholeNumber(reviews.length - unusual)} and ${wholeNumber(unusual)}. Review more, or choose another method.`,
  );
}
