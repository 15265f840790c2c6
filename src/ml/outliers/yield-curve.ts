/**
 * How many unread rows are unusual, when most reviews came from the top of a ranking. The chance that a row
 * is unusual falls with its rank, along a logistic curve between a ceiling and a floor. The top shows where
 * the fall begins, random reviews show how far it goes, and what neither shows is left to a wide prior.
 */
import { sum } from '../../math/vectors.ts';

const BANDS = 60;
const MIDDLES = 80;
/** Slopes are log-normal around 2, at these standard scores. */
const SLOPE_SCORES = Array.from({ length: 13 }, (_, step) => step / 2 - 2.5);
const CEILINGS = [1, 0.9, 0.6];
/** The share of unusual rows among those that no ranking tells from the rest. */
const FLOORS = [0, 0.002, 0.004, 0.008, 0.016, 0.032, 0.064];
const LEAST_CHANCE = 1e-9;

export interface RankedReview {
  /** From 0 for the highest. */
  rank: number;
  isUnusual: boolean;
}

export interface Possibility {
  /** The share of the unread rows that are unusual. */
  share: number;
  probability: number;
}

/** Nearly the logit of the share of rows above, but finite at the last row. */
const depthOf = (share: number) => Math.log(share / (1 - 0.9 * share));

/** Ranks in bands that widen geometrically. The unread rows lie evenly from `firstUnread` down. */
function bandsOf(reviews: RankedReview[], firstUnread: number, rows: number) {
  const edge = (band: number) => 0.5 * (2 * rows) ** (band / BANDS);
  const bands = Array.from({ length: BANDS }, (_, band) => ({
    depth: depthOf(edge(band + 0.5) / rows),
    unread: Math.max(0, edge(band + 1) - Math.max(edge(band), Math.min(firstUnread, rows - 1))),
    unusual: 0,
    normal: 0,
  }));
  for (const { rank, isUnusual } of reviews) {
    const band = Math.floor((BANDS * Math.log(2 * rank + 1)) / Math.log(2 * rows));
    bands[Math.min(band, BANDS - 1)][isUnusual ? 'unusual' : 'normal']++;
  }
  return bands;
}

/** The posterior over a grid of curves. Its probabilities sum to 1. */
export function unreadShares(
  reviews: RankedReview[],
  firstUnread: number,
  rows: number,
): Possibility[] {
  const bands = bandsOf(reviews, firstUnread, rows);
  const unread = sum(bands.map((band) => band.unread));
  const [highest, lowest] = [depthOf(0.3 / rows), depthOf(1) + 1];
  const curves: { share: number; fit: number }[] = [];
  for (let step = 0; step < MIDDLES; step++) {
    const middle = highest + ((lowest - highest) * step) / (MIDDLES - 1);
    for (const score of SLOPE_SCORES) {
      const slope = 2 * Math.exp(0.6 * score);
      const heights = bands.map(({ depth }) => 1 / (1 + Math.exp(slope * (depth - middle))));
      for (const ceiling of CEILINGS) {
        for (const floor of FLOORS) {
          const curve = { share: 0, fit: -0.5 * score * score };
          bands.forEach((band, at) => {
            const chance = floor + (ceiling - floor) * heights[at];
            curve.share += (chance * band.unread) / unread;
            if (band.unusual) curve.fit += band.unusual * Math.log(chance + LEAST_CHANCE);
            if (band.normal) curve.fit += band.normal * Math.log(1 - chance + LEAST_CHANCE);
          });
          curves.push(curve);
        }
      }
    }
  }
  const best = curves.reduce((most, { fit }) => Math.max(most, fit), -Infinity);
  const total = sum(curves.map(({ fit }) => Math.exp(fit - best)));
  return curves.map(({ share, fit }) => ({ share, probability: Math.exp(fit - best) / total }));
}
