/** One patient-day: the events that fed it, its predictors, and why it got its risk. */
import { useState } from 'react';
import type { AlikeDays } from '../../analyses/events/alerts.ts';
import type { Timeline, TimelineEvent } from '../../analyses/events/timeline.ts';
import type { Cell } from '../../table/table.ts';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { Segmented } from '../../ui/inputs.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { Reasons } from '../../ui/reasons.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted, percent, wholeNumber } from '../../wording.ts';
import styles from './timeline.module.css';
import { TimelinePlot } from './timeline-plot.tsx';

const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const MOST_REASONS = 8;
/** In log-odds. Anything less would read as "× 1.0". */
const LEAST_EFFECT = 0.05;

const asOdds = (effect: number) =>
  `${effect > 0 ? '×' : '÷'} ${Math.exp(Math.abs(effect)).toFixed(1)}`;

/** From 0 to 100. It is no percentage: a model can be far surer than its held-out days bear out. */
export const scoreText = (risk: number) => (risk * 100).toFixed(1);

export function alikeSentence({ days, events }: AlikeDays): string {
  return `An outcome followed ${wholeNumber(events)} of the ${counted(days, 'held-out day')} that scored most alike: ${percent(events / days)}.`;
}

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
    .filter(({ effect }) => Math.abs(effect) >= LEAST_EFFECT)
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
      effectText={asOdds}
      hint="How each raises or lowers the odds in this model (SHAP values): × 2 doubles them."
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

/** Without `maxRows`, it fills its parent. */
export function DayView({ timeline, maxRows }: { timeline: Timeline; maxRows?: number }) {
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
    <Stack gap={2} className={maxRows ? undefined : styles.whole}>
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
      <div translate="no" className={styles.events}>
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
