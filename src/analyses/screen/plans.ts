/** The models that screening compares, as plans, and the cases as `evaluate` takes them. */
import type { Plan } from '../../ml/plan.ts';
import type { Method } from '../../project/records/screening-result.ts';
import { Refusal } from '../../refusal.ts';
import { columnNamed } from '../../table/table.ts';
import { counted, quoted } from '../../wording.ts';
import type { CaseDataset } from '../classify/inputs.ts';
import { makePlan } from '../classify/plans.ts';
import { yearCounts, type Registry, type ScreeningInputs } from './registry.ts';

/** The share of events that a run's figures aim at. */
export const TARGET = 0.95;
/** Unless told otherwise, a year is tested once this many events, and other cases, came before it. */
const ENOUGH_EVENTS = 50;
const FEWEST_EVENTS = 10;
const PAPER_TRIALS = 12;
/** A last year with less than this share of the cases of the one before has only begun. */
const BARELY_BEGUN = 1 / 4;

export const METHOD_TITLES: Record<Method['name'], string> = {
  filters: 'Audit filters',
  logistic: 'Logistic regression',
  boosting: 'Boosted trees',
  blend: 'Blend of both',
};

export function datasetOf({
  registry,
  predictors,
}: Pick<ScreeningInputs, 'registry' | 'predictors'>): CaseDataset {
  const { event, labels, units, years } = registry;
  const fields = predictors.map((name) => columnNamed(registry, name));
  return {
    classes: [`not ${event}`, event],
    labels,
    units,
    years,
    inputs: { language: 'en', fields },
  };
}

/**
 * The years that have enough before them to learn from, and the one from which to test by default. A year
 * that has only begun would count like a whole one in every mean, so it is tested only if no other can be.
 */
export function testableYears(registry: Pick<Registry, 'years' | 'labels'>) {
  let [events, others] = [0, 0];
  const years = yearCounts(registry).map((count) => {
    const before = Math.min(events, others);
    events += count.events;
    others += count.cases - count.events;
    return { ...count, before };
  });
  const [previous, last] = years.slice(-2);
  const canSpareLast = years.length > 2 && previous.before >= FEWEST_EVENTS;
  const begun =
    canSpareLast && last.cases < BARELY_BEGUN * previous.cases ? years.pop()!.year : null;
  const after = (least: number) =>
    years.filter(({ before }) => before >= least).map(({ year }) => year);
  const possible = after(FEWEST_EVENTS);
  return { possible, begun, usual: after(ENOUGH_EVENTS).at(0) ?? possible.at(-1) };
}

/** Refuses inputs on which no year can be tested. */
export function firstTestedYear({ registry, predictors, from }: ScreeningInputs): number {
  const { outcome, event, rows, flow } = registry;
  const years = yearCounts(registry);
  if (rows === 0) {
    throw new Refusal(
      flow.leftOut.undated
        ? 'No case with an outcome has a date. Choose a column of dates or of years such as 2021.'
        : `No case has an outcome in ${quoted(outcome)}. Label or import some first.`,
    );
  }
  if (predictors.length === 0)
    throw new Refusal('Choose at least one field of numbers or categories to predict from.');
  if (years.length === 1) {
    throw new Refusal(
      `All cases are from ${years[0].year}, and each year is tested on a model of earlier ones. Add another year’s cases, or use 5-fold validation in Models.`,
    );
  }
  const { possible, usual } = testableYears(registry);
  if (usual === undefined) {
    throw new Refusal(
      `A model needs ${counted(FEWEST_EVENTS, 'case')} of ${quoted(event)}, and as many others, before the last year. Add earlier years’ cases, or check the event.`,
    );
  }
  if (from === null) return usual;
  const skipsNone = years.every(
    ({ year }) => year < from || year === years[0].year || year >= possible[0],
  );
  if (skipsNone && from <= possible.at(-1)!) return Math.max(from, possible[0]);
  throw new Refusal(
    `Testing cannot begin in ${from}: a tested year needs cases of its own, and ${counted(FEWEST_EVENTS, 'event')} before it. Choose a first year from ${possible[0]} to ${possible.at(-1)}.`,
  );
}

/** The last is the leading model, which scores new cases. It is fixed beforehand, not picked by its result. */
export function screeningPlans(inputs: ScreeningInputs): { name: Method['name']; plan: Plan }[] {
  const { registry, preset, seed, fills } = inputs;
  const planOf = (model: string) =>
    makePlan({
      outcome: registry.outcome,
      predictors: ['fields'],
      model,
      validation: 'by-year',
      from: firstTestedYear(inputs),
      seed,
      sensitivity: TARGET,
      powerTransform: true,
      within: Object.fromEntries(fills.map(({ field, within }) => [field, within])),
      ...(preset === 'paper' && {
        balance: 'adasyn',
        dropNearConstant: true,
        trials: PAPER_TRIALS,
      }),
    });
  const [logistic, boosting] = ['logistic', 'boosting'].map(planOf);
  if (preset === 'paper') {
    return [
      { name: 'logistic', plan: logistic },
      { name: 'boosting', plan: boosting },
    ];
  }
  // With no share held back, every earlier case trains, and every earlier event helps to set the cut-off.
  const calibration = { sensitivity: TARGET };
  const ridge = { ...logistic, calibration, tuning: ['cost'] };
  const trees = { ...boosting, calibration, steps: [] };
  const blend = [ridge, trees].map(({ steps, learner, tuning }) => ({
    steps,
    learner,
    tuning,
    predictors: [0],
  }));
  return [
    { name: 'logistic', plan: ridge },
    { name: 'boosting', plan: trees },
    { name: 'blend', plan: { ...trees, learner: { name: 'auto' }, blend } },
  ];
}
