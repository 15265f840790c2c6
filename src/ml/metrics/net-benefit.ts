/** Decision curves (Vickers and Elkin, 2006). */
import { sum } from '../../math/vectors.ts';
import type { Risks } from './calibration.ts';

const THRESHOLDS = Array.from({ length: 50 }, (_, step) => (step + 1) / 100);

export interface DecisionPoint {
  threshold: number;
  /** The net benefit of acting on cases at this risk or above, and of acting on all. That of none is 0. */
  model: number;
  all: number;
}

/** Events found for each case, less false alarms weighted by the odds of the threshold. */
export function netBenefit(
  found: number,
  falseAlarms: number,
  cases: number,
  threshold: number,
): number {
  return (found - (falseAlarms * threshold) / (1 - threshold)) / cases;
}

/** By default at risks of 1% to 50%. Empty when there are no cases. */
export function decisionCurve(
  { truth, risks }: Risks,
  thresholds: readonly number[] = THRESHOLDS,
): DecisionPoint[] {
  const [cases, events] = [truth.length, sum(truth)];
  if (cases === 0) return [];
  return thresholds.map((threshold) => {
    const flagged = [0, 0];
    for (let row = 0; row < cases; row++) if (risks[row] >= threshold) flagged[truth[row]]++;
    return {
      threshold,
      model: netBenefit(flagged[1], flagged[0], cases, threshold),
      all: netBenefit(events, cases - events, cases, threshold),
    };
  });
}
