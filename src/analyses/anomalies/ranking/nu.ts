/** ν, the share of all rows that are unusual. */
import { percentileInterval } from '../../../math/intervals.ts';
import { deriveSeed, seededRandom } from '../../../math/random.ts';
import { gather, range, sum } from '../../../math/vectors.ts';
import { classAuc } from '../../../ml/metrics/auc.ts';
import { densityOf, mixtureShare } from '../../../ml/outliers/mixture-share.ts';
import { counted, listed, percent } from '../../../wording.ts';
import type { Baseline } from './baseline.ts';
import {
  drawnAtRandom,
  labelsOf,
  LEAST_REVIEWS,
  smallerClass,
  type Supervised,
} from './supervised.ts';
import type { Nu, Review } from './types.ts';
import { worklistNu } from './worklist-nu.ts';

const LEAST_RANDOM = 10;
/** With this many random reviews of each class, the others are not needed. */
const ENOUGH_RANDOM = 20;
const DRAWS = 200;

/** A small share keeps two significant digits. */
export function shareInWords(share: number): string {
  return share > 0 && share < 0.01 ? `${Number((share * 100).toPrecision(2))}%` : percent(share, 1);
}

export function aucOf(labels: Int32Array, scores: Float64Array): number {
  return (
    classAuc(
      labels.map((label) => 1 - label),
      { layout: 'dense', rows: labels.length, columns: 1, values: scores },
      0,
    ).value ?? 0.5
  );
}

function assumed(value: number, why: string): Nu {
  const sentence = `The unusual share is assumed to be ${shareInWords(value)}, the review budget. ${why}`;
  return { value, basis: 'assumed', interval: null, sentence };
}

function stillNeeded(reviews: readonly Review[], random: readonly Review[]): string[] {
  const unusual = sum(labelsOf(reviews));
  return Object.entries({
    'marked unusual': LEAST_REVIEWS - unusual,
    'marked normal': LEAST_REVIEWS - (reviews.length - unusual),
    'drawn at random': LEAST_RANDOM - random.length,
  }).flatMap(([kind, count]) => (count > 0 ? [`${count} more ${kind}`] : []));
}

/** Kernel densities of the two classes' votes, from the random reviews. Null when they differ only by chance. */
function densityNu(baseline: Baseline, reviews: readonly Review[], supervised: Supervised) {
  const { votes, sampleVotes } = supervised;
  const labels = labelsOf(reviews);
  const random = range(reviews.length).filter((at) => reviews[at].chosen === 'random');
  const votesOf = (some: Int32Array) => Float64Array.from(some, (at) => votes[at]);
  const byChance = 0.5 + 0.4 / Math.sqrt(smallerClass(drawnAtRandom(reviews)));
  if (aucOf(gather(labels, random), votesOf(random)) < byChance) return null;

  const classes = [0, 1].map((label) => random.filter((at) => labels[at] === label));
  const all = densityOf(sampleVotes);
  const found = sum(labels);
  const shareFrom = (members: Int32Array[]) => {
    const [normal, unusual] = members.map((some) => ({
      count: some.length,
      density: densityOf(votesOf(some)),
    }));
    // The reviewed rows are known, whatever the rest may be.
    return Math.min(
      Math.max(mixtureShare(all, normal, unusual), found / baseline.rows),
      1 - (reviews.length - found) / baseline.rows,
    );
  };
  const value = shareFrom(classes);
  const chance = seededRandom(deriveSeed(baseline.seed, 'nu'));
  const redrawn = (some: Int32Array) => some.map(() => some[chance.below(some.length)]);
  const { low, high } = percentileInterval(
    Array.from({ length: DRAWS }, () => shareFrom(classes.map(redrawn))),
  )!;
  return { value, interval: { low: Math.min(low, value), high: Math.max(high, value) } };
}

export function estimateNu(
  baseline: Baseline,
  reviews: readonly Review[],
  supervised: Supervised | null,
  budget: number,
): Nu {
  const random = drawnAtRandom(reviews);
  const needed = stillNeeded(reviews, random);
  if (!supervised || needed.length > 0)
    return assumed(budget, `To estimate it takes ${listed(needed)}.`);
  const isRandom = random.length === reviews.length || smallerClass(random) >= ENOUGH_RANDOM;
  const estimate = isRandom
    ? densityNu(baseline, reviews, supervised)
    : worklistNu(baseline.rows, reviews, supervised);
  if (!estimate)
    return assumed(
      budget,
      'It cannot be estimated yet, because nothing in the features tells the unusual reviews from the normal ones.',
    );
  const { value, interval } = estimate;
  const source = isRandom
    ? `the ${counted(random.length, 'review')} drawn at random`
    : `how the finds thin out down the ranking, in ${counted(reviews.length, 'review')}. More random reviews narrow the interval`;
  const sentence = `About ${shareInWords(value)} are unusual (95% interval ${shareInWords(interval.low)} to ${shareInWords(interval.high)}), estimated from ${source}.`;
  return { value, basis: isRandom ? 'random' : 'worklist', interval, sentence };
}
