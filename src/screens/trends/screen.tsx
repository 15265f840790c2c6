import { ChartLine, Download } from 'lucide-react';
import {
  basisText,
  leadText,
  overviewRows,
  SERIES_WORDS,
  signalText,
  trendTable,
} from '../../analyses/trends/presentation.ts';
import { trendChart } from '../../analyses/trends/trend-chart.ts';
import type { TrendChoices, Trends } from '../../analyses/trends/trends.ts';
import { exportChart, exportResultTable } from '../../state/export-results.ts';
import { go, moveTo, usePlace, type Place } from '../../state/place.ts';
import { useProject, useQuery } from '../../state/project.ts';
import { DAY } from '../../table/dates.ts';
import { Button } from '../../ui/button.tsx';
import { Chart } from '../../ui/charts/chart.tsx';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { Empty, Screen, Spacer, Stack } from '../../ui/layout.tsx';
import { TablePanel } from '../../ui/table-panel.tsx';
import { Badge, Callout, Hint, Lead } from '../../ui/text.tsx';
import { counted, wholeNumber } from '../../wording.ts';
import { AdvancedChoices, MainChoices } from './choices.tsx';
import styles from './trends.module.css';

/** Signals spelt out for one series; the table lists them all. */
const MOST_SIGNALS = 3;

function choicesOf({
  subject,
  date,
  measure,
  period,
  delay,
  from,
  model,
  basis,
}: Place['at']): TrendChoices {
  return {
    // Tomorrow in UTC is no earlier than today anywhere.
    today: new Date(Date.now() + DAY).toISOString().slice(0, 10),
    subject,
    date,
    model,
    measure: measure as TrendChoices['measure'],
    period: period as TrendChoices['period'],
    delay: delay === undefined ? undefined : Number(delay),
    from: from === undefined ? undefined : Number(from),
    confirmedOnly: basis === 'confirmed',
  };
}

function Needs({ hasSubject }: { hasSubject: boolean }) {
  const needsWork = useProject().cases > 0 && !hasSubject;
  const button = (
    <Button look="primary" onClick={() => (needsWork ? go('annotate') : go('import', {}))}>
      {needsWork ? 'Label cases' : 'Import cases'}
    </Button>
  );
  return (
    <Empty icon={ChartLine} title="Nothing to follow over time yet" actions={button}>
      {needsWork
        ? 'Trends follow classes, phrase groups and ICD-10 codes. Label, tag or code some cases first.'
        : 'Trends need cases with a date that has passed. Import a table with a date column; dates are added to cases with the same id.'}
    </Empty>
  );
}

function SeriesList({ trends, current }: { trends: Trends; current: string }) {
  const rows = overviewRows(trends);
  const columns: TableColumn<(typeof rows)[number]>[] = [
    { id: 'name', header: SERIES_WORDS[trends.kind].header, value: ({ name }) => name },
    {
      id: 'cases',
      header: 'Cases',
      width: 5,
      numeric: true,
      value: ({ cases }) => cases,
      cell: ({ cases }) => wholeNumber(cases),
    },
    {
      id: 'signal',
      header: 'Signal',
      width: 6.25,
      value: ({ signal }) => signal || null,
      cell: ({ signal }) => signal && <Badge tone="caution">{signal}</Badge>,
    },
  ];
  return (
    <DataTable
      label="Watched"
      columns={columns}
      rows={rows}
      keyOf={({ id }) => id}
      current={current}
      maxRows={11}
      onOpen={({ id }) => moveTo({ series: id })}
    />
  );
}

function SeriesView({ trends, wanted }: { trends: Trends; wanted?: string }) {
  const { series } = trends;
  const shown =
    series.find(({ id }) => id === wanted) ??
    series.find(({ signals }) => signals.length > 0) ??
    series[0];
  const more = shown.signals.length - MOST_SIGNALS;
  return (
    <div className={styles.columns}>
      <SeriesList trends={trends} current={shown.id} />
      <Stack>
        <h2 translate="no">{shown.name}</h2>
        {shown.signals.length > 0 && (
          <Callout tone="caution">
            <ul aria-label="Signals" className={styles.signals}>
              {shown.signals.slice(0, MOST_SIGNALS).map((signal, position) => (
                <li key={position}>{signalText(trends, shown, signal)}</li>
              ))}
              {more > 0 && <li>The table has {counted(more, 'more signal')}.</li>}
            </ul>
          </Callout>
        )}
        <Chart chart={trendChart(trends, shown)} onExport={exportChart} />
      </Stack>
      <div className={styles.wide}>
        <TablePanel table={trendTable(trends, [shown])} onExport={exportResultTable} />
      </div>
    </div>
  );
}

export default function TrendsScreen() {
  const at = usePlace((place) => place.at);
  const answer = useQuery('trendsOf', choicesOf(at));
  if (!answer) return null;
  const { options, trends } = answer;
  const actions = (
    <>
      <MainChoices options={options} trends={trends} />
      <Spacer />
      {trends && (
        <Button
          icon={Download}
          onClick={() => exportResultTable(trendTable(trends, trends.series))}
        >
          Export all…
        </Button>
      )}
    </>
  );
  return (
    <Screen title="Trends" actions={actions}>
      {trends ? (
        <>
          <div role="status" aria-label="Summary" className={styles.summary}>
            <Lead>{leadText(trends)}</Lead>
            <Hint>{basisText(trends)}</Hint>
          </div>
          <AdvancedChoices
            options={options}
            trends={trends}
            confirmedOnly={at.basis === 'confirmed'}
          />
          <SeriesView trends={trends} wanted={at.series} />
        </>
      ) : (
        <Needs hasSubject={options.subject !== undefined} />
      )}
    </Screen>
  );
}
