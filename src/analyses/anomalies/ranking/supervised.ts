/** A random forest that learns from the reviews. */
import { fingerprint } from '../../../math/fingerprint.ts';
import { columnOf } from '../../../math/matrix.ts';
import { deriveSeed } from '../../../math/random.ts';
import { growForest } from '../../../ml/trees/grow-forest.ts';
import { outOfBagProbabilities } from '../../../ml/trees/out-of-bag.ts';
import type { Baseline } from './baseline.ts';
import { scoreRows, supervisedScores, unusualVotes, withCombined, type Scorer } from './scorer.ts';
import type { Review, Reviewed } from './types.ts';

/** Of each class, before anything is learned. */
export const LEAST_REVIEWS = 5;
/** A row is out of bag for only a third of the trees, so measuring takes more of them than scoring. */
const MEASURING_TREES = 200;
const SCORING_TREES = 100;

export interface Supervised {
  scorer: Scorer;
  /** For each review: its combined score, and the vote of the trees that did not learn from it. */
  combined: Float64Array;
  votes: Float64Array;
  scores: Float64Array;
  /** For each row of the sample, out of bag where it was reviewed. */
  sampleVotes: Float64Array;
  sampleScores: Float64Array;
}

export function labelsOf(reviews: readonly Review[]): Int32Array {
  return Int32Array.from(reviews, ({ isUnusual }) => Number(isUnusual));
}

export function smallerClass(reviews: readonly Review[]): number {
  const unusual = reviews.filter(({ isUnusual }) => isUnusual).length;
  return Math.min(unusual, reviews.length - unusual);
}

export const drawnAtRandom = (reviews: readonly Review[]) =>
  reviews.filter(({ chosen }) => chosen === 'random');

/**
 * How much the combined score adds to the forest's vote. A forest knows the ordinary rows only through the
 * random reviews, so with few of them it may do no more than reorder the top. The part that always remains
 * keeps in sight the kinds of unusual row that no review has shown.
 */
function combinedWeight(reviews: readonly Review[]): number {
  return 0.1 + 5 / Math.max(drawnAtRandom(reviews).length, 5);
}

/** Null while there are too few reviews. */
export function fitSupervised(
  baseline: Baseline,
  { reviews, features }: Reviewed,
): Supervised | null {
  if (smallerClass(reviews) < LEAST_REVIEWS) return null;
  const combined = scoreRows(baseline.scorer, features);
  const labels = labelsOf(reviews);
  const training = {
    features: withCombined(features, combined),
    labels,
    classes: ['normal', 'unusual'],
  };
  const seed = deriveSeed(baseline.seed, 'supervised');
  const votes = columnOf(outOfBagProbabilities(training, MEASURING_TREES, seed), 1);
  const forest = growForest(training, MEASURING_TREES, seed);
  const voteOf = new Map(reviews.map(({ row }, index) => [row, votes[index]]));
  const sampleVotes = unusualVotes(forest, baseline.sample, baseline.sampleScores).map(
    (vote, index) => voteOf.get(baseline.sampleRows[index]) ?? vote,
  );
  const weight = combinedWeight(reviews);
  const scorer: Scorer = {
    key: `supervised ${fingerprint([reviews.map(({ row }) => row), labels, weight])}`,
    method: 'supervised',
    model: { ...forest, trees: forest.trees.slice(0, SCORING_TREES) },
    combined: baseline.scorer,
    weight,
  };
  const scores = supervisedScores(votes, combined, weight);
  const sampleScores = supervisedScores(sampleVotes, baseline.sampleScores, weight);
  return { scorer, combined, votes, scores, sampleVotes, sampleScores };
}
