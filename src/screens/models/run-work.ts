/** The analyses that fit a run's models again. */
import type { CaseDataset } from '../../analyses/classify/inputs.ts';
import type { PlacedReason } from '../../analyses/classify/runs/reason-spans.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import type { fitForCase } from '../../ml/explain/case.ts';
import { learningFolds } from '../../ml/learning-curve.ts';
import { ask, onProjectClosed } from '../../state/project.ts';
import type { TaskContext } from '../../state/tasks.ts';
import { evaluatePlans } from '../../workers/evaluate-plans.ts';
import type { Work } from './work.ts';

const MOST_FOLD_MODELS = 5;

function runWork<Result>(
  { id, naming }: RunResult,
  name: string,
  title: string,
  run: (context: TaskContext, dataset: CaseDataset) => Promise<Result>,
): Work<Result> {
  const key = `${name} ${id} ${naming}`;
  return { key, title, run: async (context) => run(context, await ask('runDataset', { id })) };
}

export const importanceWork = (result: RunResult) =>
  runWork(result, 'importance', 'Taking out each predictor', ({ pool, signal }, dataset) =>
    pool.use((thread) => thread.call('predictorImportance', result.plan, dataset), signal),
  );

export const sweepWork = (result: RunResult) =>
  runWork(result, 'sweep', 'Trying each k', ({ pool, signal }, dataset) =>
    pool.use((thread) => thread.call('kSweep', result.plan, dataset), signal),
  );

export const learningWork = (result: RunResult) =>
  runWork(result, 'learning', 'Training on fewer cases', async ({ pool, ...watch }, dataset) => {
    const { plan, folds } = learningFolds(result.plan, dataset);
    const [evaluation] = await evaluatePlans(pool, [plan], dataset, {
      ...watch,
      foldsOf: () => folds,
    });
    return pool.use(
      (thread) => thread.call('learningCurve', evaluation, folds, plan.seed),
      watch.signal,
    );
  });

/** The models of the folds last asked about, so that the next case of a fold is explained at once. */
const foldModels = new Map<string, ReturnType<typeof fitForCase>>();

onProjectClosed(() => foldModels.clear());

export function reasonsWork(
  { id: run, naming, plan }: RunResult,
  { id, row, fold }: { id: string; row: number; fold: number },
): Work<PlacedReason[]> {
  async function modelOf({ pool, signal }: TaskContext) {
    const key = `${run} ${naming} ${fold}`;
    if (!foldModels.has(key)) {
      const dataset = await ask('runDataset', { id: run });
      foldModels.set(
        key,
        await pool.use((thread) => thread.call('fitForCase', plan, dataset, row), signal),
      );
      if (foldModels.size > MOST_FOLD_MODELS) foldModels.delete([...foldModels.keys()][0]);
    }
    return foldModels.get(key)!;
  }
  return {
    key: `reasons ${run} ${naming} ${row}`,
    title: 'Finding reasons',
    async run(context) {
      const [model, inputs] = await Promise.all([
        modelOf(context),
        ask('testedCaseInputs', { run, case: id }),
      ]);
      return context.pool.use(
        (thread) => thread.call('testedCaseReasons', model, inputs),
        context.signal,
      );
    },
  };
}
