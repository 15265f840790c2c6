/** All that a result page shows of one evaluation, as plain data. */
import { bootstrap, compactUnits } from '../../math/bootstrap.ts';
import { proportionInterval, type Interval } from '../../math/intervals.ts';
import { gather, range, sum } from '../../math/vectors.ts';
import type { Evaluation } from '../evaluate.ts';
import { trivialBaseline } from './baseline.ts';
import { classScoresOf, type Confusion } from './confusion.ts';
import { classCurve, type CurvePoint } from './curves.ts';
import { estimate, proportion, type Estimate, type Proportion } from './estimate.ts';
import type { Figure } from './figure.ts';
import { averagePrecision, rankCases } from './ranking.ts';
import { byMeasure, overRepeats, reweigh, type Measure } from './reweigh.ts';

/** One of the main figures. Its value is the mean over repeats. */
export type Overall = Estimate & {
  /** What always guessing the largest class gives. */
  baseline: Figure;
  /** The lowest and highest repeat; null when there is only one. */
  spread: Interval | null;
};

/** One class against the rest. All but `auc` come from the first pass, as the confusion matrix does. */
export interface ClassSummary {
  name: string;
  /** Its share of the tested cases: the baseline of precision and of average precision. */
  share: number;
  /** Of its cases, those found. */
  recall: Proportion;
  /** Of the cases given this class, those that are of it. */
  precision: Proportion;
  f1: Estimate;
  /** Averaged over folds and repeats, as the overall AUC is. */
  auc: Estimate;
  averagePrecision: Estimate;
  /** Draws both the ROC and the precision-recall curve. */
  curve: CurvePoint[];
}

export interface Summary extends Record<Measure, Overall> {
  /** How many cases were tested, and in how many units they lie. */
  cases: number;
  units: number;
  repeats: number;
  /** How many cases the first pass got right. */
  right: number;
  /** The class that the baseline guesses. */
  largestClass: string;
  /** Of the first pass. */
  confusion: Confusion;
  classes: ClassSummary[];
}

function spreadOf({ passes }: Evaluation, measure: Measure): Interval | null {
  const values = passes.flatMap((pass) => pass[measure].value ?? []);
  return values.length > 1 ? { low: Math.min(...values), high: Math.max(...values) } : null;
}

/** For each tested case, the share of repeats that got it right. */
function hitsOf({ passes }: Evaluation, truth: Int32Array): Float64Array {
  return new Float64Array(truth).map(
    (label, position) =>
      passes.filter(({ predicted }) => predicted[position] === label).length / passes.length,
  );
}

function overallFrom(
  evaluation: Evaluation,
  draws: Record<Measure, Figure>[],
  seed: number,
): Record<Measure, Overall> {
  const { classes, labels, units, passes } = evaluation;
  const [{ rows }] = passes;
  const truth = gather(labels, rows);
  const baseline = trivialBaseline(truth, classes.length);
  return byMeasure((measure) => ({
    ...estimate(
      overRepeats(passes, measure),
      draws.map((draw) => draw[measure]),
    ),
    ...(measure === 'accuracy' && {
      interval: proportionInterval(hitsOf(evaluation, truth), gather(units, rows), seed),
    }),
    baseline: baseline[measure],
    spread: spreadOf(evaluation, measure),
  }));
}

/** The main figures of `summarise` alone, which is quicker. */
export function overallFigures(evaluation: Evaluation, seed: number): Record<Measure, Overall> {
  const units = gather(evaluation.units, evaluation.passes[0].rows);
  return overallFrom(evaluation, bootstrap(units, seed, reweigh(evaluation)), seed);
}

/** The work is 1,000 passes over the cases for each class, so large evaluations belong on a worker. */
export function summarise(evaluation: Evaluation, seed: number): Summary {
  const { classes, passes } = evaluation;
  const [{ rows, predicted, probabilities, confusion }] = passes;
  const truth = gather(evaluation.labels, rows);
  const units = gather(evaluation.units, rows);

  const weigh = reweigh(evaluation);
  const rankings = classes.map((_, label) =>
    rankCases(truth, probabilities, label, range(rows.length)),
  );
  const measure = (weights: Int32Array) => {
    const { confusion: weighted, ...figures } = weigh(weights);
    return {
      ...figures,
      f1s: classScoresOf(weighted).map(({ f1 }) => f1),
      averagePrecisions: rankings.map((ranking) => averagePrecision(ranking, weights)),
    };
  };
  const observed = measure(new Int32Array(rows.length).fill(1));
  const draws = bootstrap(units, seed, measure);
  const estimateOf = (pick: (figures: typeof observed) => Figure) =>
    estimate(pick(observed), draws.map(pick));

  const classSummary = (name: string, label: number): ClassSummary => {
    const isMember = (position: number) => truth[position] === label;
    const isChosen = (position: number) => predicted[position] === label;
    const tested = { units, seed };
    return {
      name,
      share: sum(confusion[label]) / rows.length,
      recall: proportion(tested, isMember, isChosen, 'No tested case is of this class.'),
      precision: proportion(tested, isChosen, isMember, 'The model never chose this class.'),
      f1: estimateOf(({ f1s }) => f1s[label]),
      auc: estimateOf(({ classAucs }) => classAucs[label]),
      averagePrecision: estimateOf(({ averagePrecisions }) => averagePrecisions[label]),
      curve: classCurve(truth, probabilities, label),
    };
  };

  return {
    cases: rows.length,
    units: compactUnits(units).count,
    repeats: passes.length,
    right: sum(confusion.map((row, label) => row[label])),
    largestClass: classes[trivialBaseline(truth, classes.length).label],
    ...overallFrom(evaluation, draws, seed),
    confusion,
    classes: classes.map(classSummary),
  };
}
