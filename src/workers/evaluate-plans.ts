import type { CaseDataset } from '../analyses/classify/inputs.ts';
import { combine, split, type Evaluation, type FoldResult } from '../ml/evaluate.ts';
import type { Plan } from '../ml/plan.ts';
import type { Fold } from '../ml/splitters/fold.ts';
import type { FoldJobs } from './fold-jobs.ts';
import type { Pool } from './pool.ts';

/** Enough batches to keep workers evenly busy and progress smooth, yet few messages. */
const BATCHES_PER_PLAN = 32;

export interface EvaluationWatch {
  signal?: AbortSignal;
  /** Folds to run in place of the plan's own, as for a learning curve. */
  foldsOf?: (plan: Plan) => Fold[];
  /** The share of all folds that is done. */
  onProgress?: (share: number) => void;
  /** Called as each plan finishes, with its position in `plans`. */
  onResult?: (evaluation: Evaluation, index: number) => void;
}

/** Evaluates plans on one dataset, with their folds spread over the pool. */
export async function evaluatePlans(
  pool: Pick<Pool<FoldJobs>, 'useAll'>,
  plans: Plan[],
  dataset: CaseDataset,
  { signal, foldsOf = (plan) => split(plan, dataset), onProgress, onResult }: EvaluationWatch = {},
): Promise<Evaluation[]> {
  const batches = plans.flatMap((plan, index) => {
    const folds = foldsOf(plan);
    const size = Math.ceil(folds.length / BATCHES_PER_PLAN);
    return Array.from({ length: Math.ceil(folds.length / size) }, (_, batch) => ({
      index,
      folds: folds.slice(batch * size, (batch + 1) * size),
      results: undefined as FoldResult[] | undefined,
    }));
  });
  const evaluations: Evaluation[] = [];
  let started = 0;
  let finished = 0;

  await pool.useAll(
    batches.length,
    async (thread) => {
      await thread.call('holdDataset', dataset);
      while (started < batches.length) {
        const batch = batches[started++];
        const { index } = batch;
        batch.results = await thread.call('runFolds', plans[index], batch.folds);
        onProgress?.(++finished / batches.length);
        const ofPlan = batches.filter((other) => other.index === index);
        if (!ofPlan.every(({ results }) => results)) continue;
        evaluations[index] = combine(
          plans[index],
          dataset,
          ofPlan.flatMap(({ results }) => results!),
        );
        onResult?.(evaluations[index], index);
      }
      await thread.call('holdDataset', null);
    },
    signal,
  );
  return evaluations;
}
