/** Precision, recall and F1 over all codes of all cases (micro averages), and mean average precision. */
import { bootstrap } from '../../../math/bootstrap.ts';
import { range } from '../../../math/vectors.ts';
import { estimate, type Estimate } from '../../../ml/metrics/estimate.ts';
import { ratio } from '../../../ml/metrics/figure.ts';
import { categoryOf } from '../../../text/icd-codes.ts';

export interface CodingOutcome {
  confirmed: readonly string[];
  /** Best first. */
  candidates: readonly { code: string; decided: boolean }[];
}

export interface CodingScores {
  /** How many codes were both given and confirmed, given, and confirmed. */
  right: number;
  given: number;
  confirmed: number;
  precision: Estimate;
  recall: Estimate;
  f1: Estimate;
  /** Over the cases that have a confirmed code. One that is not among the candidates counts as 0. */
  meanAveragePrecision: Estimate;
}

export interface CodingMetrics {
  cases: number;
  full: CodingScores;
  threeCharacters: CodingScores;
}

function tallyOf({ confirmed, candidates }: CodingOutcome, cut: (code: string) => string) {
  const truth = new Set(confirmed.map(cut));
  const given = new Set(candidates.filter(({ decided }) => decided).map(({ code }) => cut(code)));
  let [found, precisions] = [0, 0];
  [...new Set(candidates.map(({ code }) => cut(code)))].forEach((code, above) => {
    if (truth.has(code)) precisions += ++found / (above + 1);
  });
  return {
    right: [...given].filter((code) => truth.has(code)).length,
    given: given.size,
    confirmed: truth.size,
    averagePrecision: found > 0 ? precisions / truth.size : 0,
  };
}

function scoresOf(tallies: ReturnType<typeof tallyOf>[], units: Int32Array): CodingScores {
  const figuresOf = (weights: Int32Array) => {
    let [right, given, confirmed, precisions, coded] = [0, 0, 0, 0, 0];
    for (let at = 0; at < tallies.length; at++) {
      const tally = tallies[at];
      right += weights[at] * tally.right;
      given += weights[at] * tally.given;
      confirmed += weights[at] * tally.confirmed;
      precisions += weights[at] * tally.averagePrecision;
      if (tally.confirmed > 0) coded += weights[at];
    }
    return {
      counts: { right, given, confirmed },
      precision: ratio(right, given, 'No code was given.'),
      recall: ratio(right, confirmed, 'No code is confirmed.'),
      f1: ratio(2 * right, given + confirmed, 'No code was given or confirmed.'),
      meanAveragePrecision: ratio(precisions, coded, 'No code is confirmed.'),
    };
  };
  const whole = figuresOf(new Int32Array(tallies.length).fill(1));
  const draws = bootstrap(units, 1, figuresOf);
  const estimated = (name: Exclude<keyof typeof whole, 'counts'>) =>
    estimate(
      whole[name],
      draws.map((draw) => draw[name]),
    );
  return {
    ...whole.counts,
    precision: estimated('precision'),
    recall: estimated('recall'),
    f1: estimated('f1'),
    meanAveragePrecision: estimated('meanAveragePrecision'),
  };
}

/** Intervals are bootstraps over `units`, which by default are the cases. */
export function codingMetrics(
  outcomes: readonly CodingOutcome[],
  units = range(outcomes.length),
): CodingMetrics {
  const scored = (cut: (code: string) => string) =>
    scoresOf(
      outcomes.map((outcome) => tallyOf(outcome, cut)),
      units,
    );
  return {
    cases: outcomes.length,
    full: scored((code) => code),
    threeCharacters: scored(categoryOf),
  };
}
