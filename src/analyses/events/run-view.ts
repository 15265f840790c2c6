/** A run without its bulk: what the results, the report and the command line show. */
import { argmax, sum } from '../../math/vectors.ts';
import type { EventRun } from '../../project/records/events.ts';
import { alertFigures } from './alerts.ts';

export function runView(
  { definition, results }: Pick<EventRun, 'definition' | 'results'>,
  choice: { model?: number; rate: number },
) {
  const { tested, currentFolds, models, ...rest } = results;
  const best = argmax(models.map(({ auc }) => auc.value ?? 0));
  const model = choice.model !== undefined && choice.model in models ? choice.model : best;
  const { lookAheadHours } = definition.cohort;
  const { seed } = definition.model;
  return {
    ...rest,
    definition,
    days: tested.rows.length,
    events: sum(tested.truth),
    patients: new Set(tested.units).size,
    current: currentFolds.length,
    models: models.map((one) => {
      const { risks: _, currentRisks: __, fits: ___, ...figures } = one;
      return figures;
    }),
    model,
    alerts: alertFigures(tested, models[model].risks, { rate: choice.rate, lookAheadHours, seed }),
  };
}

export type RunView = ReturnType<typeof runView>;
