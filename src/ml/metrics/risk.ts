/** The figures of a predicted risk of an event, which is the second of two classes. */
import { bootstrap } from '../../math/bootstrap.ts';
import { gather, range, sum } from '../../math/vectors.ts';
import type { Evaluation } from '../evaluate.ts';
import { calibrationWeigher, type Risks } from './calibration.ts';
import { estimate, type Estimate } from './estimate.ts';
import type { Figure } from './figure.ts';
import { averagePrecision, rankCases, weightedAuc } from './ranking.ts';

export interface RiskCases extends Risks {
  units: Int32Array;
}

export interface RiskFigures {
  cases: number;
  events: number;
  auc: Estimate;
  /** The area under the precision-recall curve. Its baseline is the share of events. */
  averagePrecision: Estimate;
  calibrationIndex: Estimate;
}

/** The first pass's tested cases, or those at the positions that `isKept` picks. */
export function riskCases(
  { labels, units, passes: [{ rows, probabilities }] }: Evaluation,
  isKept: (position: number) => boolean = () => true,
): RiskCases {
  const positions = range(rows.length).filter((position) => isKept(position));
  const kept = gather(rows, positions);
  return {
    truth: gather(labels, kept),
    risks: Float64Array.from(positions, (position) => probabilities.values[2 * position + 1]),
    units: gather(units, kept),
  };
}

function rankRisks({ truth, risks }: Risks) {
  const scores = { layout: 'dense', rows: risks.length, columns: 1, values: risks } as const;
  return rankCases(
    truth.map((label) => 1 - label),
    scores,
    0,
    range(truth.length),
  );
}

/** Estimates several figures from one set of draws. */
function estimates({ units }: RiskCases, seed: number, measure: (weights: Int32Array) => Figure[]) {
  const observed = measure(new Int32Array(units.length).fill(1));
  const draws = bootstrap(units, seed, measure);
  return observed.map((figure, index) =>
    estimate(
      figure,
      draws.map((draw) => draw[index]),
    ),
  );
}

function explained(figure: Estimate, { truth }: Risks): Estimate {
  if (figure.value !== null) return figure;
  return {
    value: null,
    reason: `${truth.includes(1) ? 'Every' : 'No'} tested case had the event.`,
  };
}

export function riskAuc(cases: RiskCases, seed: number): Estimate {
  const ranking = rankRisks(cases);
  return explained(estimates(cases, seed, (weights) => [weightedAuc(ranking, weights)])[0], cases);
}

/** All cases are pooled. The intervals come from 1,000 draws of whole units. */
export function riskFigures(cases: RiskCases, seed: number): RiskFigures {
  const ranking = rankRisks(cases);
  const calibrate = calibrationWeigher(cases);
  const [auc, precision, calibrationIndex] = estimates(cases, seed, (weights) => [
    weightedAuc(ranking, weights),
    averagePrecision(ranking, weights),
    calibrate(weights).index,
  ]);
  return {
    cases: cases.truth.length,
    events: sum(cases.truth),
    auc: explained(auc, cases),
    averagePrecision: explained(precision, cases),
    calibrationIndex,
  };
}
