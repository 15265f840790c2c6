/** What follows from raising an alert on the riskiest share of the held-out days. */
import { range, sum } from '../../math/vectors.ts';
import { proportion, type Proportion } from '../../ml/metrics/estimate.ts';
import type { TestedDays } from '../../project/records/event-results.ts';

export const ALERT_RATES = [0.01, 0.02, 0.03, 0.05, 0.1, 0.2];
export const USUAL_ALERT_RATE = 0.05;
const LEAD_BANDS = 4;

export interface AlertFigures {
  rate: number;
  /** A risk above this raises an alert. */
  cutOff: number;
  /** `[outcome][alert]`, each no and yes. */
  confusion: number[][];
  sensitivity: Proportion;
  specificity: Proportion;
  precision: Proportion;
  /** Of the outcomes themselves, those with an alert on any day within the look-ahead before them. */
  warned: Proportion;
  /** `hours` is the band's upper end; null for outcomes with no time of day. */
  byLead: { name: string; hours: number | null; sensitivity: Proportion }[];
}

/** Days of equal risk are never parted, so the rate is a ceiling. No label is read. */
export function cutOffAt(risks: Float64Array, rate: number): number {
  return risks.toSorted()[risks.length - 1 - Math.floor(rate * risks.length + 1e-9)];
}

const ALIKE = { share: 0.02, fewest: 100 };

export interface AlikeDays {
  days: number;
  events: number;
}

/** What became of the held-out days that rank nearest to a risk. Equal risks are never parted. */
export function alikeDays(truth: Int32Array, risks: Float64Array, risk: number): AlikeDays {
  const sorted = risks.toSorted();
  const size = Math.min(
    risks.length,
    Math.max(ALIKE.fewest, Math.round(ALIKE.share * risks.length)),
  );
  const below = sorted.findLastIndex((other) => other < risk) + 1;
  const first = Math.min(Math.max(0, below - Math.floor(size / 2)), risks.length - size);
  const alike = truth.filter(
    (_, at) => risks[at] >= sorted[first] && risks[at] <= sorted[first + size - 1],
  );
  return { days: alike.length, events: sum(alike) };
}

export function alertFigures(
  { truth, units, leads, outcomes }: TestedDays,
  risks: Float64Array,
  { rate, lookAheadHours, seed }: { rate: number; lookAheadHours: number; seed: number },
): AlertFigures {
  const cutOff = cutOffAt(risks, rate);
  const isAlert = (at: number) => risks[at] > cutOff;
  const isEvent = (at: number) => truth[at] === 1;
  const share = (isCounted: (at: number) => boolean, isHit = isAlert) =>
    proportion({ units, seed }, isCounted, isHit, 'There is no such day.');

  const confusion = [
    [0, 0],
    [0, 0],
  ];
  truth.forEach((label, at) => confusion[label][Number(isAlert(at))]++);
  const warned = new Set(outcomes.filter((_, at) => isAlert(at)));
  const width = lookAheadHours / LEAD_BANDS;
  const byLead: AlertFigures['byLead'] = Array.from(range(LEAD_BANDS), (band) => ({
    name: `${band * width}–${(band + 1) * width} h`,
    hours: (band + 1) * width,
    sensitivity: share((at) => leads[at] > band * width && leads[at] <= (band + 1) * width),
  }));
  if (sum(byLead.map(({ sensitivity }) => sensitivity.total)) < sum(truth)) {
    const sensitivity = share((at) => isEvent(at) && Number.isNaN(leads[at]));
    byLead.push({ name: 'No time of day', hours: null, sensitivity });
  }
  return {
    rate,
    cutOff,
    confusion,
    sensitivity: share(isEvent),
    specificity: share(
      (at) => !isEvent(at),
      (at) => !isAlert(at),
    ),
    precision: share(isAlert, isEvent),
    warned: share(
      (at) => isEvent(at) && outcomes[at] !== outcomes[at + 1],
      (at) => warned.has(outcomes[at]),
    ),
    byLead,
  };
}
