/** A run's result in plain words, the same on screen and in the report. */
import { argmax } from '../../../math/vectors.ts';
import type { Proportion } from '../../../ml/metrics/estimate.ts';
import type { SplitterPlan } from '../../../ml/plan.ts';
import { EXCLUSIONS, type CaseFlow, type Exclusion } from '../../../project/records/runs.ts';
import { counted, listed, percent, quoted, wholeNumber } from '../../../wording.ts';
import { intervalText, scaledText } from '../../report/result-table.ts';
import { planTitle } from '../plans.ts';
import type { RunResult } from './run-views.ts';

/** One of two classes is rare below this share, and then accuracy says little. */
const RARE = 0.25;
const FEW_CASES = 10;

/** Each follows a number of cases. */
export const EXCLUSION_WORDS: Record<Exclusion, string> = {
  locked: 'in the locked test set',
  unlabelled: 'without a label',
  unsettled: 'on which raters differ',
  noText: 'without text',
  unread: 'not yet read and tagged',
  uncoded: 'not yet coded',
  undated: 'without a date',
  fewPhrases: 'with under 3 phrases',
  manyPhrases: 'with over 15 phrases',
};

function casesInUse({ all, leftOut }: CaseFlow): number {
  return EXCLUSIONS.reduce((left, reason) => left - (leftOut[reason] ?? 0), all);
}

/** `308 cases in use; left out: 20 without a label.` */
export function flowSentence(flow: CaseFlow): string {
  const reasons = EXCLUSIONS.flatMap((reason) => {
    const count = flow.leftOut[reason];
    return count ? `${wholeNumber(count)} ${EXCLUSION_WORDS[reason]}` : [];
  });
  const leftOut = reasons.length > 0 ? `; left out: ${listed(reasons)}` : '';
  return `${counted(casesInUse(flow), 'case')} in use${leftOut}.`;
}

export function validationTitle(splitter: SplitterPlan): string {
  if (splitter.name === 'leave-one-out') return 'Leave-one-out';
  if (splitter.name === 'hold-out') return `${percent(splitter.share)} held out`;
  if (splitter.name === 'by-year')
    return splitter.from ? `By year from ${splitter.from}` : 'By year';
  return `${splitter.folds}-fold${splitter.repeats > 1 ? ` × ${splitter.repeats}` : ''}`;
}

/** `224 of 308 cases, 73% (95% interval 68–78%)`. */
export function proportionText(proportion: Proportion, noun = 'case'): string {
  if (proportion.value === null) return `undefined. ${proportion.reason.replace(/\.$/, '')}`;
  const { count, total, value } = proportion;
  const interval = intervalText(proportion, 'share');
  return `${wholeNumber(count)} of ${counted(total, noun)}, ${scaledText(value, 'share')}${interval && ` (95% interval ${interval})`}`;
}

/** The position of the smallest class among the tested cases. */
export function smallestClass({ summary }: Pick<RunResult, 'summary'>): number {
  return argmax(summary.classes.map(({ share }) => -share));
}

/** Only a model of texts that were written before the answer was known is said to predict. */
function verbOf({ textCameFirst }: RunResult): 'predicts' | 'recognises' {
  return textCameFirst ? 'predicts' : 'recognises';
}

export function leadSentence(result: RunResult): string {
  const { summary, right, outcome } = result;
  const { classes, largestClass, accuracy } = summary;
  const guessing = `always guessing ${quoted(largestClass)}`;
  const baseline = scaledText(accuracy.baseline.value ?? 0, 'share');
  const rare = classes[smallestClass(result)];
  if (classes.length > 2 || rare.share >= RARE || rare.recall.value === null) {
    return `The model ${verbOf(result)} ${quoted(outcome)} correctly in ${proportionText(right)}; ${guessing} gives ${baseline}.`;
  }
  const found = proportionText(rare.recall, `${quoted(rare.name)} case`);
  const alarms = counted(rare.precision.total - rare.precision.count, 'false alarm');
  return `The model ${verbOf(result)} ${found}, with ${alarms}; ${guessing} finds none, yet is right in ${baseline} of cases.`;
}

/** What most changes how the figures should be read. */
export function cautions({ summary, flow, equalTexts }: RunResult): string[] {
  const balanced = summary.balancedAccuracy;
  const beatsGuessing =
    balanced.value !== null && (balanced.interval?.low ?? 0) > (balanced.baseline.value ?? 1);
  return [
    !beatsGuessing && 'With every class counted equally, this is not clearly better than guessing.',
    flow.sawPrediction > 0 &&
      `${counted(flow.sawPrediction, 'label was', 'labels were')} given or changed after a prediction was seen. Correcting only the cases that a model disputes flatters its figures.`,
    equalTexts > 0 &&
      `${counted(equalTexts, 'tested case has', 'tested cases have')} the same text as a case that the model learned from, which flatters its figures.`,
  ].filter((caution) => caution !== false);
}

export const POOLING_NOTE =
  'Leave-one-out pools the scores of different models, which pushes AUC down, most of all for a weak model.';

export function optimismNote(compared: number): string {
  return `${counted(compared, 'run')} compared. The best of many runs looks better than it will do on new cases.`;
}

/** The smaller print. */
export function remarks({ summary, plan, notes, compared }: RunResult): string[] {
  const small = summary.classes.filter(({ recall }) => recall.total < FEW_CASES);
  return [
    small.length > 0 &&
      `Under ${FEW_CASES} cases were tested of ${listed(small.map(({ name }) => quoted(name)))}, so figures for ${small.length > 1 ? 'those classes' : 'that class'} are very uncertain.`,
    plan.splitter.name === 'leave-one-out' && POOLING_NOTE,
    compared > 1 && optimismNote(compared),
    ...notes,
  ].filter((remark) => remark !== false);
}

export function runTitle({ plan, variant }: Pick<RunResult, 'plan' | 'variant'>): string {
  return `${planTitle(plan)}${variant && `; ${variant}`}`;
}
