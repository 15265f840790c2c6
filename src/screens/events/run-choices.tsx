import { ALERT_RATES } from '../../analyses/events/alerts.ts';
import { planTitle } from '../../analyses/events/plans.ts';
import type { RunView } from '../../analyses/events/run-view.ts';
import { moveTo } from '../../state/place.ts';
import { Select } from '../../ui/inputs.tsx';
import { percent } from '../../wording.ts';
import { useEventsPlace } from './place.ts';

const RATES = ALERT_RATES.map((rate) => ({
  value: String(rate),
  label: `Alert on ${percent(rate)} of days`,
}));

/** The model and the alert rate, which the results and the worklist share. */
export function RunChoices({ run }: { run: RunView }) {
  const place = useEventsPlace();
  const models = run.models.map(({ plan }, at) => ({ value: String(at), label: planTitle(plan) }));
  return (
    <>
      <Select
        hideLabel
        label="Model"
        options={models}
        value={String(place.model ?? run.model)}
        onChange={(model) => moveTo({ model })}
      />
      <Select
        hideLabel
        label="Alert rate"
        options={RATES}
        value={String(place.rate)}
        onChange={(rate) => moveTo({ rate })}
      />
    </>
  );
}
