/** Cases sorted once by one class's probability, so that each bootstrap draw is a single linear pass. */
import type { DenseMatrix } from '../../math/matrix.ts';
import { risingOrder } from '../../math/order.ts';
import { gather } from '../../math/vectors.ts';
import { ratio, type Figure } from './figure.ts';

export interface Ranking {
  /** Positions of the class's cases and of the rest, each from the highest score down. */
  members: Int32Array;
  others: Int32Array;
  /** For each member, how many others score higher, and how many at least as high. */
  othersAbove: Int32Array;
  othersReached: Int32Array;
  /** For each member, how many members score at least as high. */
  membersReached: Int32Array;
}

/** For each of the falling `scores`, how many of the falling `others` are higher, or also equal. */
function countsAhead(scores: Float64Array, others: Float64Array, withTies: boolean): Int32Array {
  const counts = new Int32Array(scores.length);
  for (let index = 0, ahead = 0; index < scores.length; index++) {
    const score = scores[index];
    while (ahead < others.length && (withTies ? others[ahead] >= score : others[ahead] > score))
      ahead++;
    counts[index] = ahead;
  }
  return counts;
}

/** Those of `positions` that are, or are not, of the class, and their scores, from the highest down. */
function sortSide(
  truth: Int32Array,
  { values, columns }: DenseMatrix,
  label: number,
  positions: Int32Array,
  isMember: boolean,
) {
  const side = new Int32Array(positions.length);
  const scores = new Float64Array(positions.length);
  let count = 0;
  for (let index = 0; index < positions.length; index++) {
    if ((truth[positions[index]] === label) !== isMember) continue;
    side[count] = positions[index];
    scores[count++] = values[positions[index] * columns + label];
  }
  const order = risingOrder(scores.subarray(0, count)).reverse();
  const sorted = new Float64Array(count);
  for (let index = 0; index < count; index++) sorted[index] = scores[order[index]];
  return [gather(side, order), sorted] as const;
}

/** Ranks the cases at `positions` of `truth` and `probabilities`. */
export function rankCases(
  truth: Int32Array,
  probabilities: DenseMatrix,
  label: number,
  positions: Int32Array,
): Ranking {
  const [members, memberScores] = sortSide(truth, probabilities, label, positions, true);
  const [others, otherScores] = sortSide(truth, probabilities, label, positions, false);
  return {
    members,
    others,
    othersAbove: countsAhead(memberScores, otherScores, false),
    othersReached: countsAhead(memberScores, otherScores, true),
    membersReached: countsAhead(memberScores, memberScores, true),
  };
}

/** Running totals of weights. All rankings share them, so they stay in the cache. */
const scratch = { memberTotals: new Int32Array(0), otherTotals: new Int32Array(0) };

/** The weight of the first i of the first `count` positions, for each i up to `count`. */
function accumulate(
  name: keyof typeof scratch,
  positions: Int32Array,
  count: number,
  weights: Int32Array,
): Int32Array {
  if (scratch[name].length <= count) scratch[name] = new Int32Array(2 * count + 1);
  const totals = scratch[name];
  let total = 0;
  let index = 0;
  // Four at a time, since the checks on each turn of the loop cost more than its sums.
  for (; index + 3 < count; index += 4) {
    totals[index + 1] = total = (total + weights[positions[index]]) | 0;
    totals[index + 2] = total = (total + weights[positions[index + 1]]) | 0;
    totals[index + 3] = total = (total + weights[positions[index + 2]]) | 0;
    totals[index + 4] = total = (total + weights[positions[index + 3]]) | 0;
  }
  for (; index < count; index++) totals[index + 1] = total += weights[positions[index]];
  return totals;
}

/** The Mann-Whitney AUC, with each case counted `weights` times and a tie counting half. */
export function weightedAuc(ranking: Ranking, weights: Int32Array): Figure {
  const { members, othersAbove, othersReached } = ranking;
  const otherTotals = accumulate('otherTotals', ranking.others, ranking.others.length, weights);
  const others = otherTotals[ranking.others.length];
  let total = 0;
  let wins = 0;
  for (let index = 0; index < members.length; index++) {
    const weight = weights[members[index]];
    const ahead = (otherTotals[othersAbove[index]] + otherTotals[othersReached[index]]) * 0.5;
    total += weight;
    wins += weight * (others - ahead);
  }
  return ratio(wins, total * others, 'The class needs tested cases both in it and outside it.');
}

/** The mean precision at each member's score, with no interpolation, as in scikit-learn. */
export function averagePrecision(ranking: Ranking, weights: Int32Array): Figure {
  const { members, others, membersReached, othersReached } = ranking;
  const otherTotals = accumulate('otherTotals', others, othersReached.at(-1) ?? 0, weights);
  const memberTotals = accumulate('memberTotals', members, members.length, weights);
  const total = memberTotals[members.length];
  let precisions = 0;
  for (let index = 0; index < members.length; index++) {
    const found = memberTotals[membersReached[index]];
    const flagged = found + otherTotals[othersReached[index]];
    if (flagged > 0)
      precisions += ((memberTotals[index + 1] - memberTotals[index]) / flagged) * found;
  }
  return ratio(precisions, total, 'No tested case is of this class.');
}
