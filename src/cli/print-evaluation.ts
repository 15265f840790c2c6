import type { CaseDataset } from '../analyses/classify/inputs.ts';
import { sum } from '../math/vectors.ts';
import { meanOfDefined } from '../ml/metrics/figure.ts';
import type { Plan } from '../ml/plan.ts';
import { evaluatePlans } from '../workers/evaluate-plans.ts';
import { nodePool } from '../workers/node-pool.ts';
import { printJson } from './files.ts';

/** Prints a plan's figures. Over several passes, they are means and the confusion matrix is a sum. */
export async function printEvaluation(
  plan: Plan,
  dataset: CaseDataset,
  threads: number,
): Promise<void> {
  const pool = nodePool(threads);
  const start = performance.now();
  const [{ classes, labels, passes, notes }] = await evaluatePlans(pool, [plan], dataset).finally(
    () => pool.drain(),
  );
  const seconds = (performance.now() - start) / 1000;
  const overPasses = (name: 'accuracy' | 'balancedAccuracy' | 'macroF1' | 'auc') =>
    meanOfDefined(
      passes.map((pass) => pass[name]),
      '',
    ).value;
  printJson({
    cases: labels.length,
    classes,
    accuracy: overPasses('accuracy'),
    balancedAccuracy: overPasses('balancedAccuracy'),
    macroF1: overPasses('macroF1'),
    auc: overPasses('auc'),
    confusion: classes.map((_, truth) =>
      classes.map((_, predicted) =>
        sum(passes.map(({ confusion }) => confusion[truth][predicted])),
      ),
    ),
    folds: passes.flatMap(({ folds }) => folds.map(({ name, auc }) => ({ name, auc: auc.value }))),
    seconds,
    notes,
  });
}
