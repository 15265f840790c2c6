import type { CaseDataset } from '../analyses/classify/inputs.ts';
import { sum } from '../math/vectors.ts';
import { calibrationOf } from '../ml/metrics/calibration.ts';
import { meanOfDefined } from '../ml/metrics/figure.ts';
import { riskCases } from '../ml/metrics/risk.ts';
import type { Plan } from '../ml/plan.ts';
import { evaluateOnThreads } from '../workers/evaluate-on-threads.ts';
import { printJson } from './files.ts';

/** Prints a plan's figures, and the fields of `extra`. Over several passes, they are means and the confusion matrix is a sum. */
export async function printEvaluation(
  plan: Plan,
  dataset: CaseDataset,
  threads: number,
  extra: object = {},
): Promise<void> {
  const start = performance.now();
  const evaluation = await evaluateOnThreads(plan, dataset, threads);
  const { classes, labels, passes, notes } = evaluation;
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
    ...(classes.length === 2 && {
      calibrationIndex: meanOfDefined(
        passes.map((pass) => calibrationOf(riskCases({ ...evaluation, passes: [pass] })).index),
        '',
      ).value,
    }),
    confusion: classes.map((_, truth) =>
      classes.map((_, predicted) =>
        sum(passes.map(({ confusion }) => confusion[truth][predicted])),
      ),
    ),
    folds: passes.flatMap(({ folds }) =>
      folds.map(({ name, auc, chosen }) => ({
        name,
        auc: auc.value,
        ...((chosen.members.length > 0 || chosen.cutOff !== undefined) && { chosen }),
      })),
    ),
    seconds,
    ...extra,
    notes,
  });
}
