import { findGiveAways } from '../analyses/classify/give-away.ts';
import type { CaseDataset } from '../analyses/classify/inputs.ts';
import { planTitle } from '../analyses/classify/plans.ts';
import { compareProtocols, protocolTrials } from '../analyses/classify/protocol.ts';
import { studyPlans, type StudyChoices } from '../analyses/classify/study.ts';
import { datasetFromTable } from '../analyses/classify/table-dataset.ts';
import type { ReadOptions } from '../formats/read-table.ts';
import type { Evaluation } from '../ml/evaluate.ts';
import { overallFigures } from '../ml/metrics/summary.ts';
import { evaluatePlans } from '../workers/evaluate-plans.ts';
import { nodePool } from '../workers/node-pool.ts';
import { printJson } from './files.ts';
import { loadTable } from './load-table.ts';

export interface CompareOptions extends ReadOptions {
  label: string;
  fields: string;
  unit?: string;
  publishedProtocol?: boolean;
  seed: number;
  threads: number;
}

type Comparer = (
  pool: ReturnType<typeof nodePool>,
  dataset: CaseDataset,
  choices: StudyChoices & { seed: number },
) => Promise<object>;

function foldsByChosenK({ passes }: Evaluation): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { chosen } of passes[0].folds) {
    const k = String(chosen.members[0].settings.k ?? 'default');
    counts[k] = (counts[k] ?? 0) + 1;
  }
  return counts;
}

/** `seconds` covers the evaluations, and not their intervals. */
const compareMethods: Comparer = async (pool, dataset, choices) => {
  const plans = studyPlans(choices);
  const start = performance.now();
  const evaluations = await evaluatePlans(pool, plans, dataset);
  const seconds = (performance.now() - start) / 1000;
  const runs = plans.map((plan, index) => ({
    title: planTitle(plan),
    validation: plan.splitter.name === 'k-fold' ? '5-fold' : plan.splitter.name,
    ...overallFigures(evaluations[index], choices.seed),
    ...(plan.tuning.includes('k') && { foldsByChosenK: foldsByChosenK(evaluations[index]) }),
    notes: evaluations[index].notes,
  }));
  return { runs, seconds };
};

const compareOrders: Comparer = async (pool, dataset, choices) => {
  const evaluations = [];
  for (const trial of protocolTrials(dataset, choices))
    evaluations.push(...(await evaluatePlans(pool, [trial.plan], trial.dataset)));
  return compareProtocols(evaluations, choices.seed);
};

export async function compareFile(path: string, options: CompareOptions): Promise<void> {
  const { label, unit, fields, seed } = options;
  const types = [label, unit].flatMap((column) =>
    column ? { column, type: 'category' as const } : [],
  );
  const readingNotes: string[] = [];
  const table = await loadTable([path], {
    ...options,
    types,
    onNote: (note) => readingNotes.push(note),
  });
  const named = fields === 'all' ? fields : fields.split(',').filter((name) => name.trim());
  const dataset = datasetFromTable(table, { label, unit, fields: named, language: 'en' });
  const cases = dataset.labels.length;
  const pool = nodePool(options.threads);
  const compare = options.publishedProtocol ? compareOrders : compareMethods;
  const choices = { outcome: label, predictors: ['fields' as const], cases, seed };
  const comparison = await compare(pool, dataset, choices).finally(() => pool.drain());
  printJson({
    cases,
    unlabelled: table.rows - cases,
    readingNotes,
    classes: dataset.classes,
    giveAways: findGiveAways(dataset, [{ kind: 'fields' }]).map(({ note }) => note),
    ...comparison,
  });
}
