/** How far predicted risks are from the observed ones (Austin and Steyerberg, 2019). */
import { loessAt } from '../../math/loess.ts';
import { sum } from '../../math/vectors.ts';
import type { Figure } from './figure.ts';

/** Cases are pooled into groups of at most this share of the cases and of the range of risks. */
const GROUP_SHARE = 1 / 200;
/** The loess is fitted at every so many groups, and joined by straight lines. */
const KNOT_STEP = 6;
const FEWEST_CASES = 10;

export interface Risks {
  /** 1 for an event, otherwise 0. */
  truth: Int32Array;
  risks: Float64Array;
}

export interface Calibration {
  /** The integrated calibration index: the mean gap between a risk and the loess of the outcome on it. */
  index: Figure;
  /** The loess, held within 0 to 1, in rising order of risk. Empty when the index is undefined. */
  curve: { predicted: number; observed: number }[];
}

/** Each case's group, and each group's mean risk. Equal risks share a group. */
function groupRisks(risks: Float64Array) {
  const sorted = risks.toSorted();
  const widest = (sorted[sorted.length - 1] - sorted[0]) * GROUP_SHARE;
  const lows: number[] = [];
  const means: number[] = [];
  for (let first = 0, end = 1; end <= sorted.length; end++) {
    const hasRoom =
      end - first < sorted.length * GROUP_SHARE && sorted[end] - sorted[first] < widest;
    if (end < sorted.length && (hasRoom || sorted[end] === sorted[end - 1])) continue;
    lows.push(sorted[first]);
    means.push(sum(sorted.subarray(first, end)) / (end - first));
    first = end;
  }
  const groupOf = Int32Array.from(risks, (risk) => {
    let [low, high] = [0, lows.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (lows[middle] <= risk) low = middle;
      else high = middle - 1;
    }
    return low;
  });
  return { groupOf, x: Float64Array.from(means) };
}

/** The calibration as a function of how often each case counts, for the bootstrap. */
export function calibrationWeigher({ truth, risks }: Risks): (counts: Int32Array) => Calibration {
  if (truth.length < FEWEST_CASES) {
    const reason = `A calibration curve needs ${FEWEST_CASES} tested cases.`;
    return () => ({ index: { value: null, reason }, curve: [] });
  }
  const { groupOf, x } = groupRisks(risks);
  const points = { x, weights: new Float64Array(x.length), totals: new Float64Array(x.length) };
  const { weights, totals } = points;
  const widest = (x[x.length - 1] - x[0]) * GROUP_SHARE * KNOT_STEP;
  const knots = [0];
  for (let group = 1; group < x.length; group++) {
    const last = knots.at(-1)!;
    if (group === x.length - 1 || group - last >= KNOT_STEP || x[group + 1] - x[last] > widest)
      knots.push(group);
  }
  return (counts) => {
    weights.fill(0);
    totals.fill(0);
    for (let row = 0; row < truth.length; row++) {
      weights[groupOf[row]] += counts[row];
      totals[groupOf[row]] += counts[row] * truth[row];
    }
    const cases = sum(weights);
    const fits = knots.map((group) => loessAt(points, cases, x[group]));
    let gaps = weights[0] * Math.abs(fits[0] - x[0]);
    for (let knot = 1; knot < knots.length; knot++) {
      const [left, right] = [knots[knot - 1], knots[knot]];
      const slope = (fits[knot] - fits[knot - 1]) / (x[right] - x[left]);
      for (let group = left + 1; group <= right; group++)
        gaps += weights[group] * Math.abs(fits[knot - 1] + slope * (x[group] - x[left]) - x[group]);
    }
    const curve = knots.map((group, knot) => ({
      predicted: x[group],
      observed: Math.min(Math.max(fits[knot], 0), 1),
    }));
    return { index: { value: gaps / cases }, curve };
  };
}

export function calibrationOf(cases: Risks): Calibration {
  return calibrationWeigher(cases)(new Int32Array(cases.truth.length).fill(1));
}
