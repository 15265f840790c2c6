import { datasetFromTable, type Roles } from '../analyses/classify/table-dataset.ts';
import { readTable } from '../formats/read-table.ts';
import type { Plan, SplitterPlan } from '../ml/plan.ts';
import { Refusal } from '../refusal.ts';
import { loadFile } from './files.ts';
import { printEvaluation } from './print-evaluation.ts';

export interface EvaluateOptions extends Omit<Roles, 'fields'> {
  fields?: string;
  from?: number;
  model: string;
  validation: '5-fold' | 'leave-one-out' | 'by-year';
  repeats: number;
  balance: string;
  seed: number;
  threads: number;
}

function splitterOf({ validation, repeats, from }: EvaluateOptions): SplitterPlan {
  if (validation === '5-fold') return { name: 'k-fold', folds: 5, repeats };
  return validation === 'by-year' ? { name: validation, from } : { name: validation };
}

export async function evaluateFile(path: string, options: EvaluateOptions): Promise<void> {
  const { text, fields } = options;
  if (!text && !fields)
    throw new Refusal('Say what to predict from, with --text COLUMN or --fields all.');
  const plan: Plan = {
    outcome: options.label,
    predictors: [...(text ? [{ kind: 'words' }] : []), ...(fields ? [{ kind: 'fields' }] : [])],
    steps: [],
    sampler: options.balance === 'none' ? null : options.balance,
    learner: { name: options.model },
    tuning: [],
    splitter: splitterOf(options),
    seed: options.seed,
  };
  const table = await readTable(await loadFile(path));
  const dataset = datasetFromTable(table, {
    ...options,
    fields: fields === 'all' ? fields : fields?.split(','),
  });
  await printEvaluation(plan, dataset, options.threads);
}
