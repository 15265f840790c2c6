/** ν, the share of all rows that are unusual. */
import { percentileInterval, wilsonInterval } from '../../../math/intervals.ts';
import { deriveSeed, seededRandom } from '../../../math/random.ts';
import { range, sum, tally } from '../../../math/vectors.ts';
import { classAuc } from '../../../ml/metrics/auc.ts';
import { densityOf, mixtureShare } from '../../../ml/outliers/mixture-share.ts';
import { countBelow } from '../../../ml/outliers/percentiles.ts';
import { counted, listed, percent } from '../../../wording.ts';
import type { Baseline } from './baseline.ts';
import { supervisedScores } from './scorer.ts';
import { labelsOf, LEAST_REVIEWS, smallerClass, type Supervised } from './supervised.ts';
import type { Nu, Review } from './types.ts';

const LEAST_RANDOM = 10;
const DRAWS = 200;

export const shareInWords = (share: number) => percent(share, share < 0.001 ? 2 : 1);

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

/**
 * How many rows each review stands for. Scores fall into bands: the lower half of the rows, the next quarter,
 * and so on. A row's chance of review is that of a random draw, plus the share of its band that the worklist took.
 */
function inverseChances(
  baseline: Baseline,
  reviews: readonly Review[],
  supervised: Supervised,
): Float64Array {
  const isRandom = reviews.map(({ chosen }) => chosen === 'random');
  const random = isRandom.filter(Boolean).length;
  const usual = supervisedScores(supervised.sampleVotes, baseline.sampleScores).sort();
  const bands = Int32Array.from(supervisedScores(supervised.votes, supervised.combined), (score) =>
    Math.log2((usual.length + 1) / (usual.length + 1 - countBelow(usual, score))),
  );
  const taken = tally(
    bands.filter((_, index) => !isRandom[index]),
    32,
  );
  return Float64Array.from(
    bands,
    (band) => baseline.rows / (random + taken[band] * 2 ** (band + 1)),
  );
}

export function estimateNu(
  baseline: Baseline,
  reviews: readonly Review[],
  supervised: Supervised | null,
  budget: number,
): Nu {
  const random = reviews.filter(({ chosen }) => chosen === 'random');
  const needed = stillNeeded(reviews, random);
  if (!supervised || needed.length > 0)
    return assumed(budget, `To estimate it takes ${listed(needed)}.`);
  const { votes, sampleVotes } = supervised;
  const labels = labelsOf(reviews);
  // Two densities that differ only by chance fit any ν.
  if (aucOf(labels, votes) < 0.5 + 0.4 / Math.sqrt(smallerClass(reviews)))
    return assumed(
      budget,
      'It cannot be estimated yet, because nothing in the features tells the unusual reviews from the normal ones.',
    );

  const isWeighted = smallerClass(random) < LEAST_REVIEWS;
  const weights = isWeighted ? inverseChances(baseline, reviews, supervised) : null;
  const used = range(reviews.length).filter(
    (index) => isWeighted || reviews[index].chosen === 'random',
  );
  const classes = [0, 1].map((label) => used.filter((index) => labels[index] === label));
  const all = densityOf(sampleVotes);
  const found = sum(labels);
  const shareFrom = (members: Int32Array[]) => {
    const [normal, unusual] = members.map((indices) => ({
      count: indices.length,
      density: densityOf(
        Array.from(indices, (index) => votes[index]),
        Array.from(indices, (index) => weights?.[index] ?? 1),
      ),
    }));
    // The reviewed rows are known, whatever the rest may be.
    return Math.min(
      Math.max(mixtureShare(all, normal, unusual), found / baseline.rows),
      1 - (reviews.length - found) / baseline.rows,
    );
  };
  const value = shareFrom(classes);
  const chance = seededRandom(deriveSeed(baseline.seed, 'nu'));
  const redrawn = (indices: Int32Array) => indices.map(() => indices[chance.below(indices.length)]);
  const { low, high } = percentileInterval(
    Array.from({ length: DRAWS }, () => shareFrom(classes.map(redrawn))),
  )!;
  // A kind of unusual row that the worklist never shows is limited only by the random reviews.
  const unseen = isWeighted ? wilsonInterval(sum(labelsOf(random)), random.length).high : 0;
  const interval = { low: Math.min(low, value), high: Math.max(high, value, unseen) };
  const source = isWeighted
    ? `all ${counted(reviews.length, 'review')}, weighted by how they were chosen. It can be too low until more are drawn at random`
    : `the ${counted(random.length, 'review')} drawn at random`;
  const sentence = `About ${shareInWords(value)} are unusual (95% interval ${shareInWords(interval.low)} to ${shareInWords(interval.high)}), estimated from ${source}.`;
  return { value, basis: isWeighted ? 'weighted' : 'random', interval, sentence };
}
