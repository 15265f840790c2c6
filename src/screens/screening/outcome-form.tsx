import { useState } from 'react';
import { likelyEvent } from '../../analyses/screen/registry.ts';
import { act } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { optionsOf, Select } from '../../ui/inputs.tsx';
import { Panel, Row } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted, quoted } from '../../wording.ts';
import type { Offer } from './place.ts';
import styles from './screening.module.css';

/** Stands for the cases' own dates, since no field has an empty name. */
const OWN_DATE = '';

/** A yes or no before any other, and a label set before the last such field. */
function likelyOutcome(outcomes: Offer['outcomes']) {
  const twofold = outcomes.filter(({ classes }) => classes.length === 2);
  const likely = twofold.length > 0 ? twofold : outcomes;
  return likely.find(({ isField }) => !isField) ?? likely.at(-1);
}

export function OutcomeForm({ offer: { outcomes, fields, hasDates, setUp } }: { offer: Offer }) {
  const times = [
    ...(hasDates ? [{ value: OWN_DATE, label: 'The case’s date' }] : []),
    ...fields
      .filter(({ holdsYears }) => holdsYears)
      .map(({ name }) => ({ value: name, label: name })),
  ];
  const [chosen, setChosen] = useState<{ outcome?: string; event?: string; time?: string }>({});
  const outcome =
    outcomes.find(({ id }) => id === (chosen.outcome ?? setUp?.set)) ?? likelyOutcome(outcomes);
  if (!outcome) return null;
  const isSameOutcome = outcome.id === setUp?.set;
  const event =
    chosen.event ?? (isSameOutcome ? setUp.eventName : likelyEvent(outcome.classes)!.name);
  const wanted = chosen.time ?? setUp?.time ?? OWN_DATE;
  const time = (times.find(({ value }) => value === wanted) ?? times.at(0))?.value || null;
  const isSaved = isSameOutcome && event === setUp.eventName && time === setUp.time;
  function save(): void {
    act('chooseScreeningOutcome', { outcome: outcome!.id, event, time });
  }
  return (
    <Panel title="What to find">
      <Row gap={3} bottom className={styles.outcome}>
        <Select
          label="Outcome"
          options={optionsOf(outcomes)}
          value={outcome.id}
          onChange={(id) => setChosen({ outcome: id, time: chosen.time })}
        />
        <Select
          label="Event to find"
          options={outcome.classes.map(({ name, cases }) => ({
            value: name,
            label: `${name} (${counted(cases, 'case')})`,
          }))}
          value={event}
          onChange={(name) => setChosen({ ...chosen, event: name })}
        />
        <Select
          label="Date or year"
          options={times}
          value={time ?? OWN_DATE}
          onChange={(name) => setChosen({ ...chosen, time: name })}
        />
        {!isSaved && (
          <Button look={setUp ? 'plain' : 'primary'} onClick={save}>
            Use these
          </Button>
        )}
      </Row>
      {outcome.isField && (
        <Hint>
          The field {quoted(outcome.name)} will become a label set, so that verdicts can be added to
          it. Undo takes that back.
        </Hint>
      )}
    </Panel>
  );
}
