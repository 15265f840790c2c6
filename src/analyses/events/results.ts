/** What a run keeps: each model's held-out risks and figures, with intervals from draws of patients. */
import { bootstrap } from '../../math/bootstrap.ts';
import { columnOf } from '../../math/matrix.ts';
import { gather, range, sum } from '../../math/vectors.ts';
import { combine, type Evaluation } from '../../ml/evaluate.ts';
import { classCurve } from '../../ml/metrics/curves.ts';
import { estimate } from '../../ml/metrics/estimate.ts';
import { meanOfDefined, type Figure } from '../../ml/metrics/figure.ts';
import { averagePrecision, rankCases, weightedAuc } from '../../ml/metrics/ranking.ts';
import type { Plan } from '../../ml/plan.ts';
import type { EventResults, ModelResult, TestedDays } from '../../project/records/event-results.ts';
import { outcomesOf, readsNotes } from './plans.ts';
import { predictorCount } from './predictors.ts';
import type { Study } from './study.ts';
import { subgroupsOf, type Subgroup } from './subgroups.ts';
import { HOUR, isDateOnly } from './times.ts';
import { foldTrainer, giveAwaysOf, trainingSteps, type TrainedFold } from './training.ts';

const MOST_IMPORTANT = 30;
const NO_CONTRAST = 'It needs days both with and without an outcome.';

function testedDays({ days }: Study, { labels, units, passes: [pass] }: Evaluation): TestedDays {
  const { rows } = pass;
  const numbers = new Map<string, number>();
  return {
    rows,
    folds: pass.foldOf,
    truth: gather(labels, rows),
    units: gather(units, rows),
    leads: new Float64Array(rows).map((row) =>
      isDateOnly(days.outcomes[row]) ? NaN : (days.outcomes[row] - days.times[row]) / HOUR,
    ),
    outcomes: rows.map((row) => {
      if (labels[row] === 0) return -1;
      const key = `${units[row]} ${days.outcomes[row]}`;
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      return numbers.get(key)!;
    }),
  };
}

/** Gives the AUROC, the AUPRC and each subgroup's AUROC, for days drawn as often as `weights` says. */
function weigher({ passes: [pass] }: Evaluation, { truth }: TestedDays, subgroups: Subgroup[]) {
  const all = range(truth.length);
  const rank = (positions: Int32Array) => rankCases(truth, pass.probabilities, 1, positions);
  const folds = pass.folds.map((_, fold) => rank(all.filter((at) => pass.foldOf[at] === fold)));
  const [whole, groups] = [rank(all), subgroups.map(({ positions }) => rank(positions))];
  return (weights: Int32Array): Figure[] => [
    meanOfDefined(
      folds.map((fold) => weightedAuc(fold, weights)),
      NO_CONTRAST,
    ),
    averagePrecision(whole, weights),
    ...groups.map((group): Figure => {
      const auc = weightedAuc(group, weights);
      return auc.value === null ? { value: null, reason: NO_CONTRAST } : auc;
    }),
  ];
}

function less(first: Figure, second: Figure): Figure {
  if (first.value === null) return first;
  return second.value === null ? second : { value: first.value - second.value };
}

function meanImportance(folds: TrainedFold[]): ModelResult['importance'] {
  const names = new Set(folds.flatMap(({ importance }) => [...importance.keys()]));
  return Array.from(names, (name) => ({
    name,
    value: sum(folds.map(({ importance }) => importance.get(name) ?? 0)) / folds.length,
  }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_IMPORTANT);
}

/** `trained[plan][fold]` follows `trainingSteps`. */
export function combineResults(
  study: Study,
  plans: Plan[],
  trained: TrainedFold[][],
): EventResults {
  const outcomes = outcomesOf(study);
  const evaluations = plans.map((plan, at) =>
    combine(
      plan,
      outcomes,
      trained[at].map(({ result }) => result),
    ),
  );
  const tested = testedDays(study, evaluations[0]);
  const subgroups = subgroupsOf(study.days, tested.rows);
  const weighers = evaluations.map((evaluation) => weigher(evaluation, tested, subgroups));
  const measure = (weights: Int32Array) => weighers.map((weigh) => weigh(weights));
  const observed = measure(new Int32Array(tested.rows.length).fill(1));
  const draws = bootstrap(tested.units, plans[0].seed, measure);
  const estimateOf = (pick: (figures: Figure[][]) => Figure) =>
    estimate(pick(observed), draws.map(pick));

  const foldOf = new Map(Array.from(tested.units, (unit, at) => [unit, tested.folds[at]]));
  const currentFolds = study.days.patients
    .slice(study.labelled)
    .map((unit) => foldOf.get(unit) ?? 0);
  const models = plans.map((plan, at): ModelResult => {
    const {
      notes,
      passes: [{ probabilities, folds }],
    } = evaluations[at];
    const [auc, precision, ...subgroupAucs] = observed[at].map((_, figure) =>
      estimateOf((figures) => figures[at][figure]),
    );
    const gainIn = (figure: number) =>
      estimateOf((figures) => less(figures[at][figure], figures[at - 1][figure]));
    return {
      plan,
      auc,
      averagePrecision: precision,
      gain: readsNotes(plan) ? { auc: gainIn(0), averagePrecision: gainIn(1) } : null,
      folds: folds.map((fold) => ({ name: fold.name, auc: fold.auc })),
      curve: classCurve(tested.truth, probabilities, 1),
      subgroupAucs,
      importance: meanImportance(trained[at]),
      notes,
      risks: columnOf(probabilities, 1),
      currentRisks: new Float64Array(currentFolds).map(
        (fold, day) => trained[at][fold].currentRisks[day],
      ),
      fits: trained[at].map(({ pipeline, typical }) => ({ pipeline, typical })),
    };
  });
  return {
    account: study.account,
    predictors: predictorCount(study),
    thinnedTo:
      trained[0]
        .map(({ result: { fold } }) => fold)
        .find(({ test, train }) => train && train.length + test.length < study.labelled)?.train
        ?.length ?? null,
    tested,
    currentFolds,
    subgroups: subgroups.map(({ by, name, positions }) => ({
      by,
      name,
      days: positions.length,
      events: sum(gather(tested.truth, positions)),
      patients: new Set(gather(tested.units, positions)).size,
    })),
    giveAways: giveAwaysOf(study),
    models,
  };
}

/** Every step on this thread. */
export function evaluateStudy(study: Study, room?: number): EventResults {
  const { plans, folds } = trainingSteps(study, room);
  const train = foldTrainer(study);
  return combineResults(
    study,
    plans,
    plans.map((plan) => folds.map((fold) => train(plan, fold))),
  );
}
