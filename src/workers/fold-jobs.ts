/** What a pool worker does for an evaluation: it takes the cases once, then runs folds on them. */
import { featurisers } from '../analyses/classify/featurisers.ts';
import type { CaseDataset } from '../analyses/classify/inputs.ts';
import { openInputs, type FeatureSource } from '../ml/dataset.ts';
import { runFold, type FoldResult } from '../ml/evaluate.ts';
import type { Plan } from '../ml/plan.ts';
import type { Fold } from '../ml/splitters/fold.ts';

let held: { dataset: CaseDataset; source: FeatureSource } | undefined;

export const foldJobs = {
  holdDataset(dataset: CaseDataset | null): void {
    held = dataset ? { dataset, source: openInputs(dataset.inputs, featurisers) } : undefined;
  },

  runFolds(plan: Plan, folds: Fold[]): FoldResult[] {
    const { dataset, source } = held!;
    return folds.map((fold) => runFold(plan, dataset, source, fold));
  },

  /** Takes folds until none is left; `taken[0]`, in memory that all threads share, counts those taken. */
  claimFolds(
    plan: Plan,
    dataset: CaseDataset,
    folds: Fold[],
    taken: Int32Array,
  ): Map<number, FoldResult> {
    const source = openInputs(dataset.inputs, featurisers);
    // A thread that is late takes no fold until it is ready, so that no other waits for it.
    for (const predictor of plan.predictors) source(predictor);
    const results = new Map<number, FoldResult>();
    for (
      let next = Atomics.add(taken, 0, 1);
      next < folds.length;
      next = Atomics.add(taken, 0, 1)
    ) {
      results.set(next, runFold(plan, dataset, source, folds[next]));
    }
    return results;
  },
};

export type FoldJobs = typeof foldJobs;
