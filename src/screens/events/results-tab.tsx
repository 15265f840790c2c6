import { FileText } from 'lucide-react';
import {
  importanceChart,
  leadChart,
  precisionChart,
  rocChart,
} from '../../analyses/events/result-charts.ts';
import {
  alertTable,
  confusionTable,
  foldTable,
  leadTable,
  modelTable,
  resultSentence,
  subgroupTables,
  testSentence,
} from '../../analyses/events/result-tables.ts';
import type { RunView } from '../../analyses/events/run-view.ts';
import type { ChartData } from '../../analyses/report/chart.ts';
import type { ResultTable } from '../../analyses/report/result-table.ts';
import type { Definition } from '../../project/records/events.ts';
import { exportChart, exportResultTable } from '../../state/export-results.ts';
import { moveTo } from '../../state/place.ts';
import { act } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Chart } from '../../ui/charts/chart.tsx';
import { Segmented } from '../../ui/inputs.tsx';
import { Row, Spacer, Stack } from '../../ui/layout.tsx';
import { TablePanel } from '../../ui/table-panel.tsx';
import { Callout, Hint, Lead } from '../../ui/text.tsx';
import styles from './events.module.css';
import { useEventsPlace } from './place.ts';
import { RunChoices } from './run-choices.tsx';
import { exportReport } from './work.ts';

const VIEWS: {
  value: string;
  label: string;
  parts: (run: RunView) => (ResultTable | ChartData)[];
}[] = [
  { value: 'overview', label: 'Overview', parts: (run) => [confusionTable(run), alertTable(run)] },
  { value: 'curves', label: 'Curves', parts: (run) => [rocChart(run), precisionChart(run)] },
  { value: 'subgroups', label: 'Subgroups', parts: subgroupTables },
  { value: 'lead', label: 'Time to event', parts: (run) => [leadChart(run), leadTable(run)] },
  {
    value: 'shap',
    label: 'What matters',
    parts: (run) => (run.models[run.model].importance.length > 0 ? [importanceChart(run)] : []),
  },
];

function GiveAways({ run, definition }: { run: RunView; definition: Definition }) {
  const { model } = definition;
  const leaveOut = (name: string) =>
    act('defineEventWindows', {
      definition: { ...definition, model: { ...model, without: [...model.without, name] } },
    });
  return run.giveAways
    .filter(({ name }) => !model.without.includes(name))
    .slice(0, 3)
    .map(({ name, note }) => (
      <Callout
        key={name}
        tone="caution"
        action={
          <Button small onClick={() => leaveOut(name)}>
            Leave it out
          </Button>
        }
      >
        {note} Was it really known at the prediction time?
      </Callout>
    ));
}

export function ResultsTab({
  run,
  definition,
}: {
  run: RunView & { time: number };
  definition: Definition;
}) {
  const place = useEventsPlace();
  const view = VIEWS.find(({ value }) => value === place.view) ?? VIEWS[0];
  const parts = view.parts(run);
  const isOverview = view === VIEWS[0];
  return (
    <Stack>
      <div role="status" aria-label="Result" className={styles.result}>
        <Lead>{resultSentence(run)}</Lead>
        <Hint>{testSentence(run)}</Hint>
      </div>
      <GiveAways run={run} definition={definition} />
      <Row>
        <Segmented
          label="View"
          options={VIEWS}
          value={view.value}
          onChange={(next) => moveTo({ view: next })}
        />
        <Spacer />
        <RunChoices run={run} />
        <Button icon={FileText} onClick={() => exportReport(run)}>
          Report
        </Button>
      </Row>
      {isOverview && <TablePanel table={modelTable(run)} onExport={exportResultTable} />}
      {parts.length === 0 && <Hint>This model uses none of the predictors.</Hint>}
      <div className={styles.parts}>
        {parts.map((part) =>
          'rows' in part ? (
            <TablePanel key={part.title} table={part} onExport={exportResultTable} />
          ) : (
            <Chart key={part.title} chart={part} onExport={exportChart} />
          ),
        )}
      </div>
      {isOverview && run.models[0].folds.length > 1 && (
        <TablePanel table={foldTable(run)} onExport={exportResultTable} />
      )}
      {isOverview &&
        run.models[run.model].notes.slice(0, 20).map((note) => <Hint key={note}>{note}</Hint>)}
    </Stack>
  );
}
