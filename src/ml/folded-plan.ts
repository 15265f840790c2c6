import type { Plan } from './plan.ts';

/** A plan that is quick enough to fit again: 5 folds for leave-one-out, and few repeats. */
export function foldedPlan(plan: Plan, mostRepeats: number): Plan {
  const { splitter } = plan;
  if (splitter.name === 'by-year' || splitter.name === 'hold-out') return plan;
  const { folds, repeats } =
    splitter.name === 'k-fold' ? splitter : { folds: 5, repeats: Infinity };
  return { ...plan, splitter: { name: 'k-fold', folds, repeats: Math.min(repeats, mostRepeats) } };
}
