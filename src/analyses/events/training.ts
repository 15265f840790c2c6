/** Fitting and testing one fold of one plan, with the SHAP values of its tested days. */
import { columnOf, rowOf, toDense } from '../../math/matrix.ts';
import { gather, range, sum } from '../../math/vectors.ts';
import type { FeatureSource } from '../../ml/dataset.ts';
import { fitFold, split, testFold, type FoldResult } from '../../ml/evaluate.ts';
import { byField, shapValues, typicalCase } from '../../ml/explain/shap.ts';
import {
  featureNames,
  pipelineFeatures,
  predictPipeline,
  type FittedPipeline,
} from '../../ml/pipeline.ts';
import type { Plan } from '../../ml/plan.ts';
import { trainingRows, type Fold } from '../../ml/splitters/fold.ts';
import { findGiveAways } from '../classify/give-away.ts';
import type { Fit } from '../../project/records/event-results.ts';
import {
  checkTrainable,
  openDays,
  outcomesOf,
  plansOf,
  roomForDays,
  withPenalty,
} from './plans.ts';
import { predictorColumns } from './predictors.ts';
import type { Study } from './study.ts';

export interface TrainedFold extends Fit {
  result: FoldResult;
  /** The mean absolute SHAP value of each predictor. */
  importance: Map<string, number>;
  /** Of every current day. */
  currentRisks: Float64Array;
}

const MOST_EXPLAINED = 1000;
const MOST_TYPICAL = 5000;
const MOST_FOR_GIVE_AWAYS = 20_000;

function evenly(rows: Int32Array, most: number): Int32Array {
  if (rows.length <= most) return rows;
  return range(most).map((at) => rows[Math.floor((at * rows.length) / most)]);
}

/** In log-odds, with a field's columns added up. */
function shapByField({ pipeline, typical }: Fit, source: FeatureSource, rows: Int32Array) {
  return byField(shapValues(pipeline, source, rows, { typical }), featureNames(pipeline, source));
}

/** Why a model gave one day its risk. `base` and the effects add up to the risk's log-odds. */
export function explainDay(study: Study, fit: Fit, row: number) {
  const source = openDays(study, Int32Array.of(row));
  const { base, values, names } = shapByField(fit, source, range(1));
  const read = toDense(pipelineFeatures(fit.pipeline, source, range(1))).values;
  const columns = featureNames(fit.pipeline, source);
  const absent = new Set(
    columns.flatMap(({ name, kind }, at) => (kind === 'notes' && read[at] === 0 ? name : [])),
  );
  const effects = Array.from(rowOf(values, 0), (effect, at) => ({
    name: names[at],
    effect,
    isAbsent: absent.has(names[at]),
  }));
  effects.sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  const [without, withOutcome] = fit.pipeline.members[0].classWeights ?? [1, 1];
  return { base: base + Math.log(withOutcome / without), effects };
}

/** A fold that may train on a sample, in which each class's days then stand for this many. */
export interface SampledFold extends Fold {
  standFor?: Float64Array;
}

/** Days before an outcome are precious, so the others give way first. */
function sampled(fold: Fold, labels: Int32Array, room: number): SampledFold {
  const training = trainingRows(fold, labels.length);
  if (training.length <= room) return fold;
  const all = [0, 1].map((label) => training.filter((row) => labels[row] === label));
  const positive = evenly(all[1], Math.max(Math.floor(room / 2), room - all[0].length));
  const kept = [evenly(all[0], room - positive.length), positive];
  return {
    ...fold,
    train: Int32Array.from([...kept[0], ...kept[1]]).sort(),
    standFor: Float64Array.from(kept, ({ length }, label) => all[label].length / length || 1),
  };
}

/** `room` is how many days one fit can hold, and `workers` how many fits can run at once. */
export function trainingSteps(study: Study, room = roomForDays(study)) {
  checkTrainable(study);
  const outcomes = outcomesOf(study);
  const plans = plansOf(study.definition);
  const folds = split(plans[0], outcomes).map((fold) => sampled(fold, outcomes.labels, room));
  return { plans, folds, workers: Math.max(1, Math.floor(room / study.labelled / 1.5)) };
}

/** Scales the odds back by the sampling rates, so that a risk is that of all days. */
function unsampled(pipeline: FittedPipeline, { standFor }: SampledFold): FittedPipeline {
  if (!standFor) return pipeline;
  return {
    ...pipeline,
    members: pipeline.members.map((one) => ({ ...one, classWeights: standFor })),
  };
}

/** Works the predictors out once, for any number of plans and folds. */
export function foldTrainer(study: Study): (plan: Plan, fold: SampledFold) => TrainedFold {
  const source = openDays(study);
  const outcomes = outcomesOf(study);
  const current = range(study.days.times.length).subarray(study.labelled);
  return (plan, fold) => {
    const training = trainingRows(fold, study.labelled);
    const penalised = withPenalty(plan, sum(gather(outcomes.labels, training)));
    const pipeline = unsampled(fitFold(penalised, outcomes, source, fold), fold);
    const fit = {
      pipeline,
      typical: typicalCase(pipeline, source, evenly(training, MOST_TYPICAL)),
    };
    const { values, names } = shapByField(fit, source, evenly(fold.test, MOST_EXPLAINED));
    const meanSize = (at: number) =>
      columnOf(values, at).reduce((total, value) => total + Math.abs(value), 0) / values.rows;
    return {
      ...fit,
      result: testFold(pipeline, source, fold),
      importance: new Map(names.map((name, at) => [name, meanSize(at)])),
      currentRisks:
        current.length > 0
          ? columnOf(predictPipeline(pipeline, source, current).probabilities, 1)
          : new Float64Array(),
    };
  };
}

/** Predictors that alone nearly give the outcome away, such as a field filled in at discharge. */
export function giveAwaysOf(study: Study): { name: string; note: string }[] {
  const rows = evenly(range(study.labelled), MOST_FOR_GIVE_AWAYS);
  const { labels, units, ...rest } = outcomesOf(study);
  const inputs = { language: study.language, fields: predictorColumns(study, rows) };
  const dataset = { ...rest, labels: gather(labels, rows), units: gather(units, rows), inputs };
  const found = findGiveAways(dataset, [
    { kind: 'fields', without: study.definition.model.without },
  ]);
  return found.map(({ name, note }) => ({ name, note }));
}
