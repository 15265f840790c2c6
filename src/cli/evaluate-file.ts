import {
  makePlan,
  type Choices,
  type StepChoices,
  type Validation,
} from '../analyses/classify/plans.ts';
import { datasetFromTable, type Roles } from '../analyses/classify/table-dataset.ts';
import { equalTextsAcrossSplit } from '../analyses/classify/units.ts';
import type { ReadOptions } from '../formats/read-table.ts';
import { rarestClass } from '../ml/dataset.ts';
import type { Settings } from '../ml/settings.ts';
import { Refusal } from '../refusal.ts';
import { startWorkersEarly } from '../workers/node-pool.ts';
import { sizeOf } from './files.ts';
import { loadTable } from './load-table.ts';
import { printEvaluation } from './print-evaluation.ts';

export interface EvaluateOptions
  extends Omit<Roles, 'fields' | 'isByYear'>, ReadOptions, StepChoices {
  fields?: string;
  from?: number;
  model: string;
  set?: Settings;
  validation?: Validation;
  repeats: number;
  balance: string;
  seed: number;
  threads: number;
}

/** A file this large will need workers, so they start while it is being read. */
const BYTES_WORTH_WORKERS = 500_000;
const USUAL_FOLDS = 5;

/** Refuses flags that contradict each other. */
function choicesOf(options: EvaluateOptions): Choices {
  const { text, fields, time, from, repeats } = options;
  const { validation = time || from ? 'by-year' : '5-fold' } = options;
  if (!text && !fields)
    throw new Refusal('Say what to predict from, with --text COLUMN or --fields all.');
  if (validation === 'by-year' && !time) {
    throw new Refusal('Validation by year needs a date for each case. Add --time COLUMN.');
  }
  if (from && validation !== 'by-year') {
    throw new Refusal(
      `--from has no meaning under ${validation}. Leave it out, or use --validation by-year.`,
    );
  }
  if (repeats > 1 && validation !== '5-fold') {
    throw new Refusal(
      `--repeats has no meaning under ${validation}. Leave it out, or use --validation 5-fold.`,
    );
  }
  if (options.within && !fields) throw new Refusal('--within fills a field. Add --fields all.');
  return {
    ...options,
    sensitivity: options.sensitivity && options.sensitivity / 100,
    outcome: options.label,
    predictors: [...(text ? ['words' as const] : []), ...(fields ? ['fields' as const] : [])],
    settings: options.set,
    validation,
  };
}

export async function evaluateFile(path: string, options: EvaluateOptions): Promise<void> {
  const { label, text, unit, fields } = options;
  const choices = choicesOf(options);
  if ((await sizeOf(path)) > BYTES_WORTH_WORKERS)
    startWorkersEarly(Math.min(options.threads, USUAL_FOLDS) - 1);
  const asText = [text, unit].flatMap((column) =>
    column ? { column, type: 'text' as const } : [],
  );
  const readingNotes: string[] = [];
  const table = await loadTable([path], {
    ...options,
    onNote: (note) => readingNotes.push(note),
    types: [...asText, { column: label, type: 'category' }],
  });
  const dataset = datasetFromTable(table, {
    ...options,
    fields: fields === 'all' ? fields : fields?.split(',').filter((name) => name.trim() !== ''),
    isByYear: choices.validation === 'by-year',
  });
  const cases = dataset.labels.length;
  const plan = makePlan({
    ...choices,
    cases,
    classes: dataset.classes.length,
    event: rarestClass(dataset),
  });
  await printEvaluation(plan, dataset, options.threads, {
    readingNotes,
    unlabelled: table.rows - cases,
    equalTextsAcrossSplit: equalTextsAcrossSplit(plan, dataset),
  });
}
