/** Platt scaling and cut-offs, from real training cases that the model was not fitted on. */
import { minimise } from '../math/lbfgs.ts';
import { columnOf, zeros, type DenseMatrix } from '../math/matrix.ts';
import { gather, mean, sum, tally } from '../math/vectors.ts';
import { Refusal } from '../refusal.ts';
import { counted, listed, quoted } from '../wording.ts';
import type { Outcomes } from './dataset.ts';
import type { Plan } from './plan.ts';
import { drawShare } from './splitters/hold-out.ts';

/** Each class needs this many cases both held back and in training. */
const FEWEST_CASES = 5;
/** Keeps the log-odds of a certain answer finite. */
const FLOOR = 1e-6;
/** A model that looks useless keeps this slope, so that cases stay ranked. */
const LEAST_SLOPE = 0.01;

/** The second class's log-odds are the model's times `slope`, plus `intercept`. */
export interface Platt {
  slope: number;
  intercept: number;
}

export interface Calibrated {
  platt: Platt;
  /** The class to find, whose probability is the risk. */
  event: number;
  /** How many cases were held back. */
  cases: number;
  /** The calibrated risks of their events, rising. */
  eventRisks: number[];
  /** The cut-off for the plan's sensitivity. A case is flagged at a cut-off or above. */
  cutOff: number;
  /** The cut-off whose point on their ROC curve is nearest to the top left. */
  nearestCorner: number;
}

export type HeldBack = Calibrated | { reason: string };

export function eventClass(
  { classes }: Outcomes,
  { event }: NonNullable<Plan['calibration']>,
): number {
  if (classes.length !== 2) {
    throw new Refusal(
      `A share to find needs an outcome of two classes, and this has ${classes.length}. Leave the share out, or merge classes.`,
    );
  }
  if (event === undefined) return 1;
  if (classes.includes(event)) return classes.indexOf(event);
  throw new Refusal(
    `No class is named ${quoted(event)}. The classes are ${listed(classes.map(quoted))}.`,
  );
}

export function calibratesOnInnerFolds({ calibration }: Plan): boolean {
  return calibration !== undefined && calibration.share === undefined;
}

/** Why the training cases' `labels` cannot calibrate, if one of their `parts` has too few of a class. */
export function shortage(
  classes: string[],
  labels: Int32Array,
  parts: Int32Array[],
): { reason: string } | null {
  const short = [1, 0].find((label) => parts.some((part) => tally(part, 2)[label] < FEWEST_CASES));
  if (short === undefined) return null;
  const cases = counted(tally(labels, 2)[short], 'training case');
  return {
    reason: `With ${cases} of ${quoted(classes[short])}, ${FEWEST_CASES} could not be held back to calibrate and set a cut-off.`,
  };
}

/** Parts `rows` into those that train and those held back, or says why there are too few. */
export function holdBack(
  outcomes: Outcomes,
  rows: Int32Array,
  share: number,
  seed: number,
): { train: Int32Array; held: Int32Array } | { reason: string } {
  const { classes } = outcomes;
  const [labels, units] = [gather(outcomes.labels, rows), gather(outcomes.units, rows)];
  const isHeld = units.every((unit) => unit === units[0])
    ? new Uint8Array(rows.length)
    : drawShare({ labels, units, classes }, share, seed);
  const [train, held] = [0, 1].map((side) =>
    rows.filter((_, position) => isHeld[position] === side),
  );
  const sides = [train, held].map((part) => gather(outcomes.labels, part));
  return shortage(classes, labels, sides) ?? { train, held };
}

const logOdds = (probability: number) =>
  Math.log((probability + FLOOR) / (1 - probability + FLOOR));
const logistic = (score: number) => 1 / (1 + Math.exp(-score));

/** Platt (1999): logistic regression on the scores, with targets moved off 0 and 1 by one case each. */
export function fitPlatt(scores: Float64Array, truth: Int32Array): Platt {
  const events = sum(truth);
  const targets = [1 / (truth.length - events + 2), (events + 1) / (events + 2)];
  const centre = mean(scores);
  const point = Float64Array.of(0, logOdds(events / truth.length));
  const loss = ([slope, level]: Float64Array, gradient: Float64Array) => {
    let total = 0;
    gradient.fill(0);
    for (let row = 0; row < truth.length; row++) {
      const score = slope * (scores[row] - centre) + level;
      const target = targets[truth[row]];
      total += Math.max(score, 0) + Math.log1p(Math.exp(-Math.abs(score))) - target * score;
      const error = logistic(score) - target;
      gradient[0] += error * (scores[row] - centre);
      gradient[1] += error;
    }
    return total;
  };
  minimise(loss, point, { tolerance: 1e-7 * truth.length });
  if (point[0] < LEAST_SLOPE) point.set([LEAST_SLOPE, logOdds(events / truth.length)]);
  return { slope: point[0], intercept: point[1] - point[0] * centre };
}

function calibrate({ slope, intercept }: Platt, uncalibrated: DenseMatrix): DenseMatrix {
  const probabilities = zeros(uncalibrated.rows, 2);
  columnOf(uncalibrated, 1).forEach((share, row) => {
    const second = logistic(slope * logOdds(share) + intercept);
    probabilities.values[2 * row] = 1 - second;
    probabilities.values[2 * row + 1] = second;
  });
  return probabilities;
}

/** The highest cut-off that flags at least `sensitivity` of the held-back events. */
export function cutOffFor(
  { eventRisks }: Pick<Calibrated, 'eventRisks'>,
  sensitivity: number,
): number {
  const found = Math.ceil(sensitivity * eventRisks.length - 1e-9);
  return eventRisks[eventRisks.length - Math.max(found, 1)];
}

/** Only an event's risk can be the nearest point. Of equally near ones, the highest is taken. */
function nearestCorner(events: Float64Array, others: Float64Array): number {
  let [best, least] = [0, Infinity];
  for (let missed = 0, passed = 0; missed < events.length; missed++) {
    if (missed > 0 && events[missed] === events[missed - 1]) continue;
    while (passed < others.length && others[passed] < events[missed]) passed++;
    const distance = Math.hypot(missed / events.length, 1 - passed / others.length);
    if (distance <= least) [best, least] = [events[missed], distance];
  }
  return best;
}

export function fitHeldBack(
  probabilities: DenseMatrix,
  truth: Int32Array,
  sensitivity: number,
  event = 1,
): Calibrated {
  const platt = fitPlatt(columnOf(probabilities, 1).map(logOdds), truth);
  const risks = columnOf(calibrate(platt, probabilities), event);
  const [others, events] = [1 - event, event].map((label) =>
    risks.filter((_, row) => truth[row] === label).sort(),
  );
  const eventRisks = [...events];
  return {
    platt,
    event,
    cases: truth.length,
    eventRisks,
    cutOff: cutOffFor({ eventRisks }, sensitivity),
    nearestCorner: nearestCorner(events, others),
  };
}

/** The calibrated probabilities. The event is decided for each flagged case. */
export function applyHeldBack({ platt, event, cutOff }: Calibrated, uncalibrated: DenseMatrix) {
  const probabilities = calibrate(platt, uncalibrated);
  const risks = columnOf(probabilities, event);
  return {
    probabilities,
    predicted: Int32Array.from(risks, (risk) => (risk >= cutOff ? event : 1 - event)),
  };
}
