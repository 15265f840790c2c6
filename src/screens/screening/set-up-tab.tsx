import { flowSentence } from '../../analyses/classify/runs/result-wording.ts';
import { canPredict } from '../../analyses/screen/registry.ts';
import { act } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/inputs.tsx';
import { Panel, Stack } from '../../ui/layout.tsx';
import { ResultGrid } from '../../ui/result-grid.tsx';
import { Callout, Hint } from '../../ui/text.tsx';
import { listed, quoted } from '../../wording.ts';
import { Advanced } from './advanced.tsx';
import { GiveAways } from './give-aways.tsx';
import { OutcomeForm } from './outcome-form.tsx';
import type { Offer, Outlook, SetUp } from './place.ts';
import styles from './screening.module.css';

interface SetUpProps {
  offer: Offer;
  setUp: SetUp;
  outlook: Outlook;
}

function Predictors({ offer, setUp }: Omit<SetUpProps, 'outlook'>) {
  const fields = offer.fields.filter(({ name }) => name !== setUp.time);
  const usable = fields.filter(canPredict);
  const unfit = fields.filter((field) => !canPredict(field)).map(({ name }) => quoted(name));
  const hasAll = usable.every(({ name }) => !setUp.without.includes(name));
  const toggleAll = (
    <Button
      small
      onClick={() =>
        act('leaveOutOfScreening', { fields: usable.map(({ name }) => name), isOut: hasAll })
      }
    >
      {hasAll ? 'Untick all' : 'Tick all'}
    </Button>
  );
  return (
    <Panel title="Predictors" actions={toggleAll}>
      <Hint>
        Tick only what is known when cases are chosen for review. Untick ids and codes, such as a
        hospital’s number.
      </Hint>
      <div className={styles.predictors} translate="no">
        {usable.map(({ name, filled, isLabelSet }) => (
          <Checkbox
            key={name}
            label={filled === 0 ? `${name} (empty)` : isLabelSet ? `${name} (label)` : name}
            value={!setUp.without.includes(name)}
            onChange={(isIn) => act('leaveOutOfScreening', { fields: [name], isOut: !isIn })}
          />
        ))}
      </div>
      {unfit.length > 0 && <Hint>Free text and dates are not predictors: {listed(unfit)}.</Hint>}
    </Panel>
  );
}

function Years({ setUp, outlook: { flow, years, testable } }: Omit<SetUpProps, 'offer'>) {
  const from = setUp.from ?? testable.usual ?? Infinity;
  const table = {
    title: 'Cases by year',
    columns: ['Year', 'Cases', 'Events', 'Use'].map((header) => ({ header })),
    rows: years.map(({ year, cases, events }) => [
      String(year),
      cases,
      events,
      year < from || year === testable.begun ? 'Learning' : 'Tested',
    ]),
  };
  return (
    <Panel title={table.title}>
      <Hint>{flowSentence(flow)}</Hint>
      {years.length > 0 && <ResultGrid table={table} maxRows={8} />}
    </Panel>
  );
}

export function SetUpTab({ offer, setUp, outlook }: SetUpProps) {
  return (
    <Stack>
      <OutcomeForm key={`${setUp.event} ${setUp.time}`} offer={offer} />
      {outlook.obstacle && <Callout tone="caution">{outlook.obstacle}</Callout>}
      <GiveAways giveAways={outlook.giveAways} />
      <div className={styles.pair}>
        <Stack>
          <Predictors offer={offer} setUp={setUp} />
          <Advanced
            cases={offer.cases}
            fields={offer.fields}
            setUp={setUp}
            testable={outlook.testable}
          />
        </Stack>
        <Years setUp={setUp} outlook={outlook} />
      </div>
    </Stack>
  );
}
