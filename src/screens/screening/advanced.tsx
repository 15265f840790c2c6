import { Plus, X } from 'lucide-react';
import { PRESET_TITLES } from '../../analyses/screen/wording.ts';
import { PRESETS } from '../../project/records/screening.ts';
import { act } from '../../state/project.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Select, TextInput } from '../../ui/inputs.tsx';
import { Disclosure, Row } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import type { Offer, Outlook, SetUp } from './place.ts';

interface AdvancedProps extends Pick<Offer, 'cases' | 'fields'>, Pick<Outlook, 'testable'> {
  setUp: SetUp;
}

const MOST_LEVELS = 50;

const namesOf = (fields: Offer['fields']) =>
  fields.map(({ name }) => ({ value: name, label: name }));

function Fills({ cases, fields, setUp }: Omit<AdvancedProps, 'testable'>) {
  const { fills, without, time } = setUp;
  const predictors = fields.filter(({ name }) => name !== time && !without.includes(name));
  const numbers = predictors.filter(({ type }) => type === 'number');
  const categories = predictors.filter(
    ({ values }) => values.length > 1 && values.length <= MOST_LEVELS,
  );
  const free = numbers.filter(
    ({ name, filled }) => filled < cases && fills.every(({ field }) => field !== name),
  );
  const save = (next: SetUp['fills']) => act('changeScreening', { fills: next });
  const first = categories.find(({ name }) => name !== free.at(0)?.name);
  return (
    <>
      {fills.map((fill, at) => (
        <Row key={fill.field} bottom>
          <Select
            label="Fill a missing"
            options={namesOf(
              numbers.filter((one) => one.name === fill.field || free.includes(one)),
            )}
            value={fill.field}
            onChange={(field) => save(fills.with(at, { ...fill, field }))}
          />
          <Select
            label="with its mean within"
            options={namesOf(categories.filter(({ name }) => name !== fill.field))}
            value={fill.within}
            onChange={(within) => save(fills.with(at, { ...fill, within }))}
          />
          <IconButton
            icon={X}
            label={`Stop filling ${fill.field}`}
            onClick={() => save(fills.toSpliced(at, 1))}
          />
        </Row>
      ))}
      {free.length > 0 && first && (
        <Row>
          <Button
            small
            icon={Plus}
            onClick={() => save([...fills, { field: free[0].name, within: first.name }])}
          >
            Fill a number from a category
          </Button>
          <Hint>Such as a missing pressure from its trauma-score category.</Hint>
        </Row>
      )}
    </>
  );
}

export function Advanced({ cases, fields, setUp, testable }: AdvancedProps) {
  const years = [
    ...new Set([...testable.possible, ...(setUp.from === null ? [] : [setUp.from])]),
  ].map(String);
  return (
    <Disclosure title="Advanced">
      <Select
        label="Protocol"
        help="The study’s adds ADASYN and a Bayesian search, and takes many times longer. Each protocol keeps its own latest run."
        options={PRESETS.map((value) => ({ value, label: PRESET_TITLES[value] }))}
        value={setUp.preset}
        onChange={(preset) => act('changeScreening', { preset })}
      />
      <Row gap={3}>
        <Select
          label="First tested year"
          options={[
            { value: '', label: 'Once there is enough to learn from' },
            ...years.map((value) => ({ value, label: value })),
          ]}
          value={String(setUp.from ?? '')}
          onChange={(year) => act('changeScreening', { from: year ? Number(year) : null })}
        />
        <TextInput
          label="Seed"
          inputMode="numeric"
          value={String(setUp.seed)}
          onChange={(seed) =>
            /^\d{0,9}$/.test(seed) && act('changeScreening', { seed: Number(seed) })
          }
        />
      </Row>
      <Fills cases={cases} fields={fields} setUp={setUp} />
    </Disclosure>
  );
}
