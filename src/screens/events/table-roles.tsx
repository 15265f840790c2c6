/** Which table holds the patients, the admissions and the outcomes. */
import type { TableChoice } from '../../analyses/events/project-views.ts';
import type { Definition } from '../../project/records/events.ts';
import { showProblem } from '../../state/notices.ts';
import { ask, type Answer } from '../../state/project.ts';
import { optionsOf, Select } from '../../ui/inputs.tsx';
import { Panel } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import {
  ColumnSelect,
  Group,
  KindTicks,
  OptionalColumn,
  Ticks,
  TimedColumns,
} from './controls.tsx';

export interface FormProps {
  tables: TableChoice[];
  definition: Definition;
  change: (changes: Partial<Definition>) => void;
}

/** Choosing a table fills in a guess at its columns. */
export function withGuess(table: string, use: (guess: Answer<'eventsGuess'>) => void): void {
  ask('eventsGuess', { table }).then(use, showProblem);
}

function tableOptions(tables: TableChoice[], chosen: string) {
  const isGone = chosen !== '' && !tables.some(({ id }) => id === chosen);
  return [...optionsOf(tables), ...(isGone ? [{ value: chosen, label: 'A removed table' }] : [])];
}

/** Dates are never offered: most of them, such as a date of death, lie in the future of a day. */
function fieldOptions(
  table: TableChoice | undefined,
  taken: (string | null)[],
): [string, string][] {
  return (table?.columns ?? [])
    .filter(({ name, type }) => (type === 'number' || type === 'category') && !taken.includes(name))
    .map(({ name }) => [name, name]);
}

function PatientsRole({ tables, definition: { patients }, change }: FormProps) {
  const table = tables.find(({ id }) => id === patients?.table);
  const set = (part: Partial<typeof patients>) => change({ patients: { ...patients!, ...part } });
  return (
    <Group title="Patients">
      <Select
        label="Table"
        value={patients?.table ?? ''}
        options={[{ value: '', label: 'None' }, ...tableOptions(tables, patients?.table ?? '')]}
        onChange={(id) =>
          id
            ? withGuess(id, (guess) => change({ patients: guess.patients }))
            : change({ patients: null })
        }
      />
      {patients && (
        <>
          <ColumnSelect
            label="Patient id"
            table={table}
            value={patients.key}
            onChange={(key) => set({ key })}
          />
          <OptionalColumn
            label="Birth or age"
            table={table}
            types={['date', 'number']}
            value={patients.born}
            onChange={(born) => set({ born })}
          />
          <OptionalColumn
            label="Sex"
            table={table}
            types={['category', 'number']}
            value={patients.sex}
            onChange={(sex) => set({ sex })}
          />
          <Ticks
            label="Also predict from, if known before any stay"
            options={fieldOptions(table, [patients.key, patients.born, patients.sex])}
            value={patients.fields}
            onChange={(fields) => set({ fields })}
          />
        </>
      )}
    </Group>
  );
}

function StaysRole({ tables, definition: { stays, patients }, change }: FormProps) {
  const table = tables.find(({ id }) => id === stays.table);
  const set = (part: Partial<typeof stays>) => change({ stays: { ...stays, ...part } });
  return (
    <Group title="Admissions">
      <Select
        label="Table"
        value={stays.table}
        options={tableOptions(tables, stays.table)}
        onChange={(id) => withGuess(id, (guess) => set(guess.stays))}
      />
      <ColumnSelect
        label="Patient id"
        table={table}
        value={stays.key}
        onChange={(key) => set({ key })}
      />
      <ColumnSelect
        label="Admitted"
        table={table}
        types={['date']}
        value={stays.admitted}
        onChange={(admitted) => set({ admitted })}
      />
      <ColumnSelect
        label="Discharged"
        table={table}
        types={['date']}
        value={stays.discharged}
        onChange={(discharged) => set({ discharged })}
      />
      {(stays.age ?? !patients?.born) && (
        <OptionalColumn
          label="Birth or age"
          table={table}
          types={['date', 'number']}
          value={stays.age}
          onChange={(age) => set({ age })}
        />
      )}
      {(stays.sex ?? !patients?.sex) && (
        <OptionalColumn
          label="Sex"
          table={table}
          types={['category', 'number']}
          value={stays.sex}
          onChange={(sex) => set({ sex })}
        />
      )}
      <Ticks
        label="Also predict from, if known at admission"
        options={fieldOptions(table, [stays.key, stays.age, stays.sex])}
        value={stays.fields}
        onChange={(fields) => set({ fields })}
      />
    </Group>
  );
}

function OutcomesRole({ tables, definition: { outcomes }, change }: FormProps) {
  const table = tables.find(({ id }) => id === outcomes.table);
  const set = (part: Partial<typeof outcomes>) => change({ outcomes: { ...outcomes, ...part } });
  return (
    <Group title="Outcomes">
      <Select
        label="Table"
        value={outcomes.table}
        options={tableOptions(tables, outcomes.table)}
        onChange={(id) => withGuess(id, (guess) => set(guess.outcomes))}
      />
      <TimedColumns table={table} value={outcomes} onChange={set} />
      <OptionalColumn
        label="Kind"
        table={table}
        types={['category', 'number']}
        value={outcomes.kind}
        onChange={(kind) => set({ kind, kinds: [] })}
      />
      {outcomes.kind && (
        <KindTicks
          label="Kinds that count"
          table={outcomes.table}
          column={outcomes.kind}
          value={outcomes.kinds}
          onChange={(kinds) => set({ kinds })}
        />
      )}
    </Group>
  );
}

export function TableRoles(props: FormProps) {
  return (
    <Panel title="1. Who, and what to predict">
      <Hint>These are guessed from the names of the tables and columns. Check them.</Hint>
      <PatientsRole {...props} />
      <StaysRole {...props} />
      <OutcomesRole {...props} />
    </Panel>
  );
}
