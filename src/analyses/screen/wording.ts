/** A run in plain sentences. */
import { sum } from '../../math/vectors.ts';
import type { Method } from '../../project/records/screening-result.ts';
import { counted, listed, percent, quoted, wholeNumber } from '../../wording.ts';
import { intervalText, scaledText } from '../report/result-table.ts';
import { METHOD_TITLES, TARGET } from './plans.ts';
import type { Result, Workload } from './workload.ts';

/** With fewer tested events, every interval is wide. */
const FEW_EVENTS = 100;

export const PRESET_TITLES = { default: 'Recommended', paper: 'The trauma study’s protocol' };

function reached({ sensitivity }: Workload): string {
  if (sensitivity.value === null) return 'no events, since the tested years had none';
  const interval = intervalText(sensitivity, 'share');
  return `${scaledText(sensitivity.value, 'share')} of events${interval && ` (${interval})`}`;
}

export function workloadSentence(
  { tested }: Result,
  workloads: Workload[],
  sensitivity: number,
): string {
  const leading = workloads.at(-1)!;
  const today = workloads.find(({ name }) => name === 'filters');
  const cases = counted(Math.round(tested.rows.length / tested.years.length), 'case');
  const aim = `Aiming to find ${percent(sensitivity)} of events means reading ${wholeNumber(leading.read)} of ${cases} a year`;
  return today
    ? `${aim}, against ${wholeNumber(today.read)} with today’s filters. In the tested years that found ${reached(leading)}; the filters found ${reached(today)}.`
    : `${aim}. In the tested years that found ${reached(leading)}.`;
}

export function testedSentence({
  tested: { years, rows, truth },
  event,
  outcome,
  methods,
}: Result): string {
  const span = years.length > 1 ? `${years[0]}–${years.at(-1)}` : years[0];
  return `Tested on ${counted(rows.length, 'case')} of ${span}, with ${counted(sum(truth), 'event')} (${quoted(outcome)} is ${quoted(event)}). Leading model: ${METHOD_TITLES[methods.at(-1)!.name].toLowerCase()}.`;
}

/** What qualifies the figures, apart from give-aways. */
export function cautionsOf({ notes, flow, tested }: Result): string[] {
  const events = sum(tested.truth);
  return [
    ...notes,
    events < FEW_EVENTS &&
      `Only ${counted(events, 'event')} fell in the tested years, so mind the intervals.`,
    flow.sawPrediction > 0 &&
      `${counted(flow.sawPrediction, 'outcome was', 'outcomes were')} given after the case’s risk had been seen. A year in which only flagged cases were read overstates sensitivity.`,
  ].filter((caution) => caution !== false);
}

function choicesText({ name, model }: Method, years: number[]): string[] {
  const chosen = (model?.folds ?? []).flatMap(({ chosen: { members } }, at) => {
    const texts = members.map(({ learner, settings, share }) => {
      const values = Object.entries(settings).map(
        ([setting, value]) =>
          `${setting} ${typeof value === 'number' ? Number(value.toPrecision(3)) : value}`,
      );
      return name === 'blend' ? `${percent(share)} ${learner}` : values.join(', ');
    });
    return texts.length > 0 ? `${years[at]}: ${listed(texts)}` : [];
  });
  return chosen.length > 0
    ? [`${METHOD_TITLES[name]}, as chosen on inner folds for ${chosen.join('; ')}.`]
    : [];
}

export function methodsText({ methods, preset, seed, tested, flow, filters }: Result): string[] {
  const { plan, importance } = methods.at(-1)!.model!;
  const fills = Object.entries(plan.predictors[0].within ?? {}).map(
    ([field, within]) => `${quoted(field)} within ${quoted(within)}`,
  );
  const calibrators = plan.calibration?.share
    ? 'Of the earlier cases, 80% trained the model. The other 20%, all real cases,'
    : 'Their held-out risks on five inner folds';
  const predictors = importance.map(({ name }) => quoted(name)).sort();
  return [
    `Each year from ${tested.years[0]} was tested on a model of all earlier years.${flow.keptTogether === 'unit' ? ' A unit with a case in the tested year was kept out of its training.' : ''} ${calibrators} fitted Platt scaling and two cut-offs: one for ${percent(TARGET)} sensitivity, and one at the ROC point nearest the top left.`,
    predictors.length > 0 && `The predictors were ${listed(predictors, 200)}.`,
    `Categories were one-hot encoded, with a level for missing values. For logistic regression, a missing number became the training mean, with an indicator, and numbers were Yeo-Johnson transformed and standardised.${fills.length > 0 ? ` Where the category was known, its own mean was used first: ${listed(fills)}.` : ''} All of this was learned from the training cases alone.`,
    preset === 'paper'
      ? `Both models followed the trauma study’s protocol: predictors of near-zero variance were dropped, ADASYN brought the training classes to 1:1, and ${plan.trials} trials of Bayesian search chose the settings on five inner folds. Boosted trees score new cases.`
      : 'The classes were not resampled. The ridge penalty of logistic regression was chosen on inner folds. Boosted trees kept their default settings, and learned which way a missing value goes. The blend pools the two with shares learned on inner folds, and scores new cases.',
    ...methods.flatMap((method) => choicesText(method, tested.years)),
    filters.length > 0 &&
      'The audit filters flag a case when any of them fires, and a missing value fires none. Their AUC is that of this one yes-or-no answer.',
    `The overall AUC is the mean of the years’; other overall figures pool the years. The calibration index is the mean absolute gap between each risk and a loess of the outcome on it. Intervals are 95%: Wilson’s for proportions of independent cases, and otherwise percentiles of 1,000 bootstrap draws, paired between methods. The seed was ${seed}.`,
  ].filter((paragraph) => paragraph !== false);
}
