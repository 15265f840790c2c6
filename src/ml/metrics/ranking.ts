/** Cases sorted once by one class's probability, so that each bootstrap draw is a single linear pass. */
import type { DenseMatrix } from '../../math/matrix.ts';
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
  /** Room for running totals of weights. */
  memberTotals: Int32Array;
  otherTotals: Int32Array;
}

/** For each of the falling `scores`, how many of the falling `others` are higher, or also equal. */
function countsAhead(scores: Float64Array, others: Float64Array, withTies: boolean): Int32Array {
  let ahead = 0;
  return new Int32Array(scores.length).map((_, index) => {
    const score = scores[index];
    while (ahead < others.length && (withTies ? others[ahead] >= score : others[ahead] > score))
      ahead++;
    return ahead;
  });
}

/** Ranks the cases at `positions` of `truth` and `probabilities`. */
export function rankCases(
  truth: Int32Array,
  { values, columns }: DenseMatrix,
  label: number,
  positions: Int32Array,
): Ranking {
  const scoreOf = (position: number) => values[position * columns + label];
  const sorted = positions.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const members = sorted.filter((position) => truth[position] === label);
  const others = sorted.filter((position) => truth[position] !== label);
  const memberScores = new Float64Array(members).map(scoreOf);
  const otherScores = new Float64Array(others).map(scoreOf);
  return {
    members,
    others,
    othersAbove: countsAhead(memberScores, otherScores, false),
    othersReached: countsAhead(memberScores, otherScores, true),
    membersReached: countsAhead(memberScores, memberScores, true),
    memberTotals: new Int32Array(members.length + 1),
    otherTotals: new Int32Array(others.length + 1),
  };
}

/** Sets `totals[i]` to the weight of the first i positions, and returns the weight of all. */
function accumulate(positions: Int32Array, weights: Int32Array, totals: Int32Array): number {
  let total = 0;
  for (let index = 0; index < positions.length; index++) {
    total += weights[positions[index]];
    totals[index + 1] = total;
  }
  return total;
}

/** The Mann-Whitney AUC, with each case counted `weights` times and a tie counting half. */
export function weightedAuc(ranking: Ranking, weights: Int32Array): Figure {
  const { members, othersAbove, othersReached, otherTotals } = ranking;
  const others = accumulate(ranking.others, weights, otherTotals);
  let total = 0;
  let wins = 0;
  for (let index = 0; index < members.length; index++) {
    const weight = weights[members[index]];
    const ahead = (otherTotals[othersAbove[index]] + otherTotals[othersReached[index]]) / 2;
    total += weight;
    wins += weight * (others - ahead);
  }
  return ratio(wins, total * others, 'The class needs tested cases both in it and outside it.');
}

/** The mean precision at each member's score, with no interpolation, as in scikit-learn. */
export function averagePrecision(ranking: Ranking, weights: Int32Array): Figure {
  const { members, membersReached, othersReached, memberTotals, otherTotals } = ranking;
  accumulate(ranking.others, weights, otherTotals);
  const total = accumulate(members, weights, memberTotals);
  let precisions = 0;
  for (let index = 0; index < members.length; index++) {
    const found = memberTotals[membersReached[index]];
    const flagged = found + otherTotals[othersReached[index]];
    if (flagged > 0) precisions += (weights[members[index]] * found) / flagged;
  }
  return ratio(precisions, total, 'No tested case is of this class.');
}
