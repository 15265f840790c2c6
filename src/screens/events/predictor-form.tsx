/** The windows, and what is taken from each table of events or notes. */
import { Plus, X } from 'lucide-react';
import { firstKinds } from '../../analyses/events/guess.ts';
import { SUMMARY_TITLES } from '../../analyses/events/predictors.ts';
import { WINDOWS } from '../../analyses/events/presets.ts';
import { summariesFor } from '../../analyses/events/series.ts';
import type { EventTable } from '../../project/records/events.ts';
import { showProblem } from '../../state/notices.ts';
import { ask } from '../../state/project.ts';
import { SUMMARIES } from '../../table/windows.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Select } from '../../ui/inputs.tsx';
import { Panel, Row } from '../../ui/layout.tsx';
import { Menu } from '../../ui/menu.tsx';
import {
  ColumnSelect,
  Group,
  KindTicks,
  OptionalColumn,
  Ticks,
  Whole,
  TimedColumns,
} from './controls.tsx';
import styles from './events.module.css';
import { withGuess, type FormProps } from './table-roles.tsx';

const FALLBACKS = [
  { value: 'missing', label: 'Missing' },
  { value: 'zero', label: '0' },
] as const;
const WEIGHTINGS = [
  { value: 'tf-idf', label: 'TF-IDF' },
  { value: 'counts', label: 'Word counts' },
  { value: 'both', label: 'Both' },
] as const;

const Remove = ({ name, onClick }: { name: string; onClick: () => void }) => (
  <IconButton
    small
    icon={X}
    className={styles.remove}
    label={`Do not use ${name}`}
    onClick={onClick}
  />
);

function EventsEntry({ tables, definition: { events }, change, at }: FormProps & { at: number }) {
  const entry = events[at];
  const table = tables.find(({ id }) => id === entry.table);
  const name = table?.name ?? 'a removed table';
  const set = (part: Partial<EventTable>) =>
    change({ events: events.with(at, { ...entry, ...part }) });
  const splitBy = (kind: string | null) =>
    ask('eventsKinds', { table: entry.table, column: kind ?? '' }).then(
      (kinds) => set({ kind, kinds: firstKinds(kinds) }),
      showProblem,
    );
  const allowed = summariesFor(
    table?.columns.find((column) => column.name === entry.value) ?? null,
    [...SUMMARIES],
  );
  return (
    <Group title={`Events in ${name}`}>
      <Remove name={name} onClick={() => change({ events: events.toSpliced(at, 1) })} />
      <TimedColumns table={table} value={entry} onChange={set} />
      <OptionalColumn
        label="Value"
        table={table}
        types={['number', 'category', 'text']}
        value={entry.value}
        onChange={(value) => set({ value })}
      />
      <OptionalColumn
        label="Split by"
        table={table}
        types={['category', 'number', 'text']}
        value={entry.kind}
        onChange={splitBy}
      />
      <Select
        label="With no event"
        options={FALLBACKS}
        value={entry.fallback}
        onChange={(fallback) => set({ fallback })}
      />
      {entry.kind && (
        <KindTicks
          label="Kinds"
          table={entry.table}
          column={entry.kind}
          value={entry.kinds}
          onChange={(kinds) => set({ kinds })}
        />
      )}
      <Ticks
        label="Summaries"
        least={1}
        options={allowed.map((summary) => [summary, SUMMARY_TITLES[summary]])}
        value={entry.summaries.filter((summary) => allowed.includes(summary))}
        onChange={(summaries) => set({ summaries })}
      />
    </Group>
  );
}

function NotesEntry({
  tables,
  definition: { notes, words },
  change,
  at,
}: FormProps & { at: number }) {
  const entry = notes[at];
  const table = tables.find(({ id }) => id === entry.table);
  const name = table?.name ?? 'a removed table';
  const set = (part: Partial<typeof entry>) =>
    change({ notes: notes.with(at, { ...entry, ...part }) });
  const setWords = (part: Partial<typeof words>) => change({ words: { ...words, ...part } });
  return (
    <Group title={`Text in ${name}`}>
      <Remove name={name} onClick={() => change({ notes: notes.toSpliced(at, 1) })} />
      <TimedColumns table={table} value={entry} onChange={set} />
      <ColumnSelect
        label="Text"
        table={table}
        types={['text', 'category']}
        value={entry.text}
        onChange={(text) => set({ text })}
      />
      {at === notes.length - 1 && (
        <>
          <Whole
            label="Window, days"
            min={1}
            max={730}
            value={words.days}
            onChange={(days) => setWords({ days })}
          />
          <Select
            label="Words as"
            options={WEIGHTINGS}
            value={words.weighting}
            onChange={(weighting) => setWords({ weighting })}
          />
        </>
      )}
    </Group>
  );
}

export function PredictorForm(props: FormProps) {
  const {
    tables,
    definition: { windows, events, notes },
    change,
  } = props;
  const adding = (label: string, add: Parameters<typeof withGuess>[1]) => (
    <Menu
      button={
        <Button small icon={Plus}>
          {label}
        </Button>
      }
      items={tables.map(({ id, name }) => ({ label: name, onSelect: () => withGuess(id, add) }))}
    />
  );
  return (
    <Panel title="3. What to predict from">
      <Ticks
        label="Windows: how many days back to look"
        least={1}
        options={[...new Set([...WINDOWS, ...windows])].map((days) => [days, String(days)])}
        value={windows}
        onChange={(ticked) => change({ windows: ticked })}
      />
      {events.map((_, at) => (
        <EventsEntry key={at} {...props} at={at} />
      ))}
      {notes.map((_, at) => (
        <NotesEntry key={at} {...props} at={at} />
      ))}
      <Row>
        {adding('Add events', (guess) => change({ events: [...events, guess.events] }))}
        {adding('Add notes', (guess) => change({ notes: [...notes, guess.notes] }))}
      </Row>
    </Panel>
  );
}
