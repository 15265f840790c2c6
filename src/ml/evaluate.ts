/**
 * The only source of a performance figure, in three pure steps: `split`, `runFold` for each fold, in
 * any order and on any worker, and `combine`.
 */
import { rowOf, zeros } from '../math/matrix.ts';
import { deriveSeed } from '../math/random.ts';
import { gather, tally } from '../math/vectors.ts';
import { Refusal } from '../refusal.ts';
import { counted, listed, quoted } from '../wording.ts';
import type { HeldBack } from './calibration.ts';
import type { FeatureSource, Outcomes } from './dataset.ts';
import { foldNotes, type FoldAccount } from './fold-notes.ts';
import { macroAuc } from './metrics/auc.ts';
import { confusionMatrix, scoresOf, type Confusion, type Scores } from './metrics/confusion.ts';
import { meanOfDefined, type Figure } from './metrics/figure.ts';
import {
  fitPipeline,
  predictPipeline,
  type Chosen,
  type FittedPipeline,
  type Prediction,
} from './pipeline.ts';
import type { Plan } from './plan.ts';
import { byYear } from './splitters/by-year.ts';
import { trainingRows, type Fold } from './splitters/fold.ts';
import { holdOut } from './splitters/hold-out.ts';
import { kFold } from './splitters/k-fold.ts';
import { leaveOneOut } from './splitters/leave-one-out.ts';

export interface FoldResult extends Prediction, FoldAccount {
  chosen: Chosen;
}

/** One pass through the folds, in which no case is tested twice. Its arrays are parallel to `rows`. */
export interface Pass extends Prediction, Scores {
  /** The tested cases, in rising order. A split by year never tests the first years. */
  rows: Int32Array;
  /** Positions in `folds`. */
  foldOf: Int32Array;
  folds: { name: string; auc: Figure; chosen: Chosen; heldBack?: HeldBack }[];
  confusion: Confusion;
  /** The mean over folds; pooled under leave-one-out. */
  auc: Figure;
}

export interface Evaluation extends Outcomes {
  /** One for each repeat. */
  passes: Pass[];
  notes: string[];
}

/** Past this, and when most cases would be alone in their class, a column is not a set of classes. */
export const MOST_CLASSES = 200;
const FEW_CASES = 20;

function checkLabels({ outcome }: Plan, { classes, labels }: Outcomes): void {
  if (labels.length === 0) {
    throw new Refusal(`No usable case has a label in ${quoted(outcome)}. Label some cases first.`);
  }
  const used = tally(labels, classes.length).filter(Boolean).length;
  if (used === 1) {
    throw new Refusal(
      `Every labelled case in ${quoted(outcome)} is ${quoted(classes[labels[0]])}. ` +
        'A model needs two classes or more: label cases of another class.',
    );
  }
  if (used > MOST_CLASSES || (labels.length > FEW_CASES && used > labels.length / 2)) {
    throw new Refusal(
      `${quoted(outcome)} has ${counted(used, 'different value')} in ${counted(labels.length, 'case')}, ` +
        'like an id or a measurement. Predict another column, or merge its values into at most ' +
        `${MOST_CLASSES} classes of several cases each.`,
    );
  }
}

/** Names the classes whose cases all share a unit, and so are never in training when they are tested. */
function loneClassNotes({ classes, labels, units }: Outcomes): string[] {
  const [unseen, several] = [-1, -2];
  const unitOf = new Int32Array(classes.length).fill(unseen);
  for (let row = 0; row < labels.length; row++) {
    const known = unitOf[labels[row]];
    unitOf[labels[row]] = known === unseen || known === units[row] ? units[row] : several;
  }
  const lone = classes.filter((_, label) => unitOf[label] >= 0);
  if (lone.length === 0) return [];
  return [
    `The model cannot find ${listed(lone.map(quoted))}: a class with a single case or unit has ` +
      'nothing left to learn from when it is tested. Label more such cases.',
  ];
}

export function split(plan: Plan, outcomes: Outcomes): Fold[] {
  checkLabels(plan, outcomes);
  const { splitter } = plan;
  if (splitter.name === 'by-year') return byYear(outcomes, splitter.from);
  if (splitter.name === 'leave-one-out') return leaveOneOut(outcomes);
  if (splitter.name === 'hold-out')
    return holdOut(outcomes, splitter.share, deriveSeed(plan.seed, 'split'));
  return kFold(outcomes, splitter, deriveSeed(plan.seed, 'split'));
}

export function fitFold(
  plan: Plan,
  outcomes: Outcomes,
  source: FeatureSource,
  fold: Fold,
): FittedPipeline {
  const seed = deriveSeed(plan.seed, fold.repeat, fold.name);
  return fitPipeline(plan, outcomes, source, trainingRows(fold, outcomes.labels.length), seed);
}

/** Tests a pipeline that `fitFold` gave. */
export function testFold(pipeline: FittedPipeline, source: FeatureSource, fold: Fold): FoldResult {
  const { predictors, chosen, heldBack, notes } = pipeline;
  const unseen = new Map<string, number>();
  for (const { predictor, fitted } of predictors) {
    for (const field of source(predictor).unseen?.(fitted, fold.test) ?? [])
      unseen.set(field, (unseen.get(field) ?? 0) + 1);
  }
  return { fold, chosen, heldBack, unseen, notes, ...predictPipeline(pipeline, source, fold.test) };
}

export function runFold(
  plan: Plan,
  outcomes: Outcomes,
  source: FeatureSource,
  fold: Fold,
): FoldResult {
  return testFold(fitFold(plan, outcomes, source, fold), source, fold);
}

function combinePass(plan: Plan, { classes, labels }: Outcomes, results: FoldResult[]): Pass {
  const isTested = new Uint8Array(labels.length);
  for (const { fold } of results) for (const row of fold.test) isTested[row] = 1;
  const rows = labels.map((_, row) => row).filter((row) => isTested[row]);
  const positionOf = new Int32Array(labels.length);
  rows.forEach((row, position) => (positionOf[row] = position));

  const probabilities = zeros(rows.length, classes.length);
  const predicted = new Int32Array(rows.length);
  const foldOf = new Int32Array(rows.length);
  results.forEach((result, foldIndex) => {
    result.fold.test.forEach((row, index) => {
      const position = positionOf[row];
      probabilities.values.set(rowOf(result.probabilities, index), position * classes.length);
      predicted[position] = result.predicted[index];
      foldOf[position] = foldIndex;
    });
  });

  const truth = gather(labels, rows);
  const folds = results.map((result) => ({
    name: result.fold.name,
    auc: macroAuc(gather(labels, result.fold.test), result.probabilities),
    chosen: result.chosen,
    ...(result.heldBack && { heldBack: result.heldBack }),
  }));
  const auc =
    plan.splitter.name === 'leave-one-out'
      ? macroAuc(truth, probabilities)
      : meanOfDefined(
          folds.map((fold) => fold.auc),
          'No fold holds cases of two classes.',
        );
  const confusion = confusionMatrix(truth, predicted, classes.length);
  return { rows, probabilities, predicted, foldOf, folds, confusion, auc, ...scoresOf(confusion) };
}

/** `results` follow the order of `split`. */
export function combine(plan: Plan, outcomes: Outcomes, results: FoldResult[]): Evaluation {
  const byRepeat: FoldResult[][] = [];
  for (const result of results) (byRepeat[result.fold.repeat] ??= []).push(result);
  const { classes, labels, units, years } = outcomes;
  return {
    classes,
    labels,
    units,
    years,
    passes: byRepeat.map((pass) => combinePass(plan, outcomes, pass)),
    notes: [...loneClassNotes(outcomes), ...foldNotes(plan, outcomes, results)],
  };
}

/** All three steps on this thread. */
export function evaluate(plan: Plan, outcomes: Outcomes, source: FeatureSource): Evaluation {
  const results = split(plan, outcomes).map((fold) => runFold(plan, outcomes, source, fold));
  return combine(plan, outcomes, results);
}
