import type { CaseDataset } from '../analyses/classify/inputs.ts';
import { sum } from '../math/vectors.ts';
import { combine, split, type Evaluation, type FoldResult } from '../ml/evaluate.ts';
import { learners, partNamed } from '../ml/parts.ts';
import type { Plan } from '../ml/plan.ts';
import { foldJobs } from './fold-jobs.ts';
import { startWorker } from './node-pool.ts';

/** Below a forest's work on this many cells, one thread is done before another has started and compiled. */
const CELLS_WORTH_A_WORKER = 200_000;
const CHARACTERS_PER_CELL = 10;
/** A sampler's work for each cell, as a share of a forest's. */
const SAMPLER_EFFORT = 0.2;

/** Inner folds multiply the work, so a plan that has them is never brief. */
function isBrief(plan: Plan, { labels, inputs }: CaseDataset, folds: number): boolean {
  if (plan.blend || plan.cutOff || plan.tuning.length > 0) return false;
  const { effort = 1 } = partNamed(learners, plan.learner.name);
  const cells =
    labels.length * ((inputs.fields?.length ?? 0) + (inputs.groups?.ids.length ?? 0)) +
    sum(inputs.texts?.map(({ length }) => length) ?? []) / CHARACTERS_PER_CELL;
  return cells * folds * (effort + (plan.sampler ? SAMPLER_EFFORT : 0)) < CELLS_WORTH_A_WORKER;
}

/**
 * Evaluates a plan in Node, on this thread and up to `threads` − 1 workers. Each takes the next fold from a
 * shared counter, so this thread never waits for a worker to start, nor a worker for this thread to answer.
 */
export async function evaluateOnThreads(
  plan: Plan,
  dataset: CaseDataset,
  threads: number,
): Promise<Evaluation> {
  const folds = split(plan, dataset);
  const helping = isBrief(plan, dataset, folds.length) ? 0 : Math.min(threads, folds.length) - 1;
  const workers = Array.from({ length: helping }, startWorker);
  const taken = new Int32Array(new SharedArrayBuffer(4));
  const results: FoldResult[] = [];
  try {
    await new Promise<void>((resolve, reject) => {
      let missing = folds.length;
      const keep = (claimed: Map<number, FoldResult>) => {
        for (const [index, result] of claimed) results[index] = result;
        missing -= claimed.size;
        if (missing === 0) resolve();
      };
      for (const worker of workers)
        worker.call('claimFolds', plan, dataset, folds, taken).then(keep, reject);
      keep(foldJobs.claimFolds(plan, dataset, folds, taken));
    });
  } finally {
    for (const worker of workers) worker.stop(new Error('The evaluation has ended.'));
  }
  return combine(plan, dataset, results);
}
