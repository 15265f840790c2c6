import { USUAL_ALERT_RATE, ALERT_RATES } from '../../analyses/events/alerts.ts';
import { usePlace } from '../../state/place.ts';

export const TABS = [
  { value: 'definition', label: 'Definition' },
  { value: 'table', label: 'Patient-days' },
  { value: 'results', label: 'Results' },
  { value: 'worklist', label: 'Worklist' },
] as const;

/** `model` and `row` are positions, so the place names no patient. */
export function useEventsPlace() {
  const { tab, model, rate, list, row, view } = usePlace(({ at }) => at);
  return {
    tab: TABS.find(({ value }) => value === tab)?.value ?? 'definition',
    model: model === undefined ? undefined : Number(model),
    rate: ALERT_RATES.find((known) => String(known) === rate) ?? USUAL_ALERT_RATE,
    row: row === undefined ? undefined : Number(row),
    list,
    view,
  };
}
