/** One patient-day: the events that fed it, its predictors, and why it got its risk. */
import { useState } from 'react';
import type { Timeline, TimelineEvent } from '../../analyses/events/timeline.ts';
import type { Cell } from '../../table/table.ts';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { Segmented } from '../../ui/inputs.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { Reasons } from '../../ui/reasons.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';
import styles from './timeline.module.css';
import { TimelinePlot } from './timeline-plot.tsx';

const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const MOST_REASONS = 8;

export const shownCell = (cell: Cell) => (typeof cell === 'number' ? NUMBERS.format(cell) : cell);

export function outcomeSentence({ hasOutcome, outcomeWhen }: Timeline): string {
  if (hasOutcome === null) return 'The look-ahead is still open.';
  return hasOutcome ? `An outcome followed, on ${outcomeWhen}.` : 'No outcome followed.';
}

export function DayReasons({
  timeline,
  effects,
}: {
  timeline: Timeline;
  effects: { name: string; effect: number; isAbsent: boolean }[];
}) {
  const values = new Map(
    timeline.predictors.map(({ name, value }) => [name, shownCell(value) ?? 'missing']),
  );
  const reasons = effects
    .filter(({ effect }) => Math.abs(effect) >= 0.005)
    .slice(0, MOST_REASONS)
    .map(({ name, effect, isAbsent }) => ({
      name: values.has(name)
        ? `${name} = ${values.get(name)}`
        : `${name}${isAbsent ? ' absent' : ''}`,
      kind: 'fields',
      effect,
    }));
  return (
    <Reasons
      reasons={reasons}
      hint="SHAP values, in hundredths of log-odds. “For 70” doubles the odds of an outcome; “against 70” halves them."
    />
  );
}

const PREDICTOR_COLUMNS: TableColumn<Timeline['predictors'][number]>[] = [
  { id: 'name', header: 'Predictor', value: ({ name }) => name },
  {
    id: 'value',
    header: 'Value',
    width: 8,
    numeric: true,
    cell: ({ value }) => shownCell(value) ?? 'missing',
  },
];

export function DayView({ timeline, maxRows }: { timeline: Timeline; maxRows: number }) {
  const [view, setView] = useState<'fed' | 'all' | 'predictors'>('fed');
  const [opened, setOpened] = useState<TimelineEvent>();
  const { events, lanes, predictors } = timeline;
  const fed = events.filter(({ window }) => window !== null);
  const columns: TableColumn<TimelineEvent>[] = [
    { id: 'when', header: 'Time', width: 10.5, value: ({ when }) => when },
    {
      id: 'event',
      header: 'Event',
      value: ({ lane, value }) => [lanes[lane], shownCell(value)].filter(Boolean).join(': '),
    },
    {
      id: 'use',
      header: 'In windows',
      width: view === 'all' ? 10.5 : 8.5,
      value: ({ use }) => use,
    },
  ];
  const views = [
    { value: 'fed', label: `${counted(fed.length, 'event')} used` },
    { value: 'all', label: `All ${events.length}` },
    { value: 'predictors', label: 'Predictors' },
  ] as const;
  return (
    <Stack gap={2}>
      <TimelinePlot timeline={timeline} />
      <Row>
        <Segmented label="List" options={views} value={view} onChange={setView} />
        <Hint>Day {timeline.dayOfStay} of the stay.</Hint>
      </Row>
      {opened && view !== 'predictors' && (
        <p role="status" translate="no" className={styles.opened}>
          <strong>
            {lanes[opened.lane]}, {opened.when}
            {opened.row !== null && ` (row ${opened.row})`}.
          </strong>{' '}
          {shownCell(opened.value)}
        </p>
      )}
      <div translate="no">
        {view === 'predictors' ? (
          <DataTable
            label="Predictors"
            columns={PREDICTOR_COLUMNS}
            rows={predictors}
            keyOf={({ name }) => name}
            maxRows={maxRows}
          />
        ) : (
          <DataTable
            key={view}
            reveal={
              view === 'all'
                ? Math.min(events.findIndex(({ offset }) => offset < 0) + 1, events.length - 1)
                : undefined
            }
            current={opened?.key}
            onOpen={setOpened}
            label="Events"
            columns={columns}
            rows={view === 'fed' ? fed : events}
            keyOf={({ key }) => key}
            maxRows={maxRows}
            empty="No event lies in any window."
          />
        )}
      </div>
    </Stack>
  );
}
