/** A kept model's figures in plain words and tables. */
import type { Accuracy, AnswerScores } from '../../ml/metrics/answers.ts';
import type { Look } from '../../project/records/kept-models.ts';
import { percent, quoted } from '../../wording.ts';
import { proportionText } from '../classify/runs/result-wording.ts';
import type { ResultTable } from '../report/result-table.ts';

/** Each follows a number of cases, or stands alone. */
export const REMARK_WORDS = {
  noText: 'without text',
  untagged: 'untagged, with no phrase that the model knows',
  ungrouped: 'with no phrase in a group that the model knows',
  noFields: 'with none of the model’s fields filled in',
  uncoded: 'not yet coded',
  foundPhrases: 'untagged, so the model looked for phrases itself',
  phraseCount: 'outside the 3 to 15 phrases that the model was tested on',
  emptyFields: 'classified without any of the model’s fields',
  changed: 'changed since being classified',
  deletedClass: 'given a class that has been deleted',
};

/** `224 of 308 cases, 73% (95% interval 68–78%); always guessing “Psychosis” gives 28%`. */
export function accuracyText({ right, baseline, largestClass }: Accuracy): string {
  if (baseline.value === null) return proportionText(right);
  return `${proportionText(right)}; always guessing ${quoted(largestClass)} gives ${percent(baseline.value)}`;
}

export function classTable(title: string, { classes }: AnswerScores): ResultTable {
  return {
    title,
    columns: [
      { header: 'Class' },
      { header: 'Cases' },
      { header: 'Found' },
      {
        header: 'Recall',
        scale: 'share',
        means: 'Of this class’s cases, the share that the model found.',
      },
      { header: 'Chosen' },
      {
        header: 'Precision',
        scale: 'share',
        means: 'When the model chose this class, how often it was right.',
      },
    ],
    rows: classes.map(({ name, recall, precision }) => [
      name,
      recall.total,
      recall.count,
      recall,
      precision.total,
      precision,
    ]),
  };
}

export function dayText(time: number): string {
  return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

/** `looks` come newest first. */
export function looksTable(looks: Look[]): ResultTable {
  return {
    title: 'Looks at the test set',
    columns: [
      { header: 'Model' },
      { header: 'Look' },
      { header: 'Day' },
      { header: 'Right' },
      { header: 'Cases' },
      { header: 'Accuracy', scale: 'share' },
      {
        header: 'Guessing',
        scale: 'share',
        means: 'What always guessing the largest class gives.',
      },
    ],
    rows: looks.map(({ modelName, time, scores: { right, baseline } }, newer) => [
      modelName,
      looks.length - newer,
      dayText(time),
      right.count,
      right.total,
      right,
      baseline,
    ]),
  };
}
