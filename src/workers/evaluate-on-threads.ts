import type { CaseDataset } from '../analyses/classify/inputs.ts';
import { sum } from '../math/vectors.ts';
import { combine, split, type Evaluation, type FoldResult } from '../ml/evaluate.ts';
import { learners } from '../ml/parts.ts';
import type { Plan } from '../ml/plan.ts';
import { foldJobs } from './fold-jobs.ts';
import { startWorker } from './node-pool.ts';

/** Below this many cells over all folds, one thread is done before another has started and compiled. */
const CELLS_WORTH_A_WORKER = 200_000;
/** A text counts as this many cells. */
const CELLS_PER_TEXT = 100;
/** Each thread reads all the texts, which outweighs a linear model's folds up to this many characters over all of them. */
const CHARACTERS_WORTH_A_WORKER = 30_000_000;

function isBrief(
  { learner, blend, tuning, cutOff, sampler }: Plan,
  { labels, inputs }: CaseDataset,
  folds: number,
): boolean {
  const isSlow = learners.some(
    (known) => known.name === learner.name && 'estimateSeconds' in known,
  );
  if (isSlow || blend || cutOff || tuning.length > 0) return false;
  if (learner.name === 'logistic' && inputs.texts && !inputs.fields && !sampler) {
    return sum(inputs.texts.map(({ length }) => length)) * folds < CHARACTERS_WORTH_A_WORKER;
  }
  const width =
    (inputs.fields?.length ?? 0) +
    (inputs.groups?.ids.length ?? 0) +
    (inputs.texts ? CELLS_PER_TEXT : 0);
  return labels.length * width * folds < CELLS_WORTH_A_WORKER;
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
