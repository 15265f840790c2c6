import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ChartData } from '../../analyses/report/chart.ts';
import type { ResultTable } from '../../analyses/report/result-table.ts';
import {
  decisionChart,
  importanceChart,
  modelCalibrationChart,
  workloadChart,
  yearCharts,
} from '../../analyses/screen/charts.ts';
import {
  balancedTable,
  flowTable,
  importanceTable,
  overallTable,
  workloadTable,
  yearTable,
} from '../../analyses/screen/tables.ts';
import {
  cautionsOf,
  methodsText,
  testedSentence,
  workloadSentence,
} from '../../analyses/screen/wording.ts';
import { exportChart, exportResultTable } from '../../state/export-results.ts';
import { moveTo } from '../../state/place.ts';
import { act, useQuery } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Chart } from '../../ui/charts/chart.tsx';
import { Segmented, type Option } from '../../ui/inputs.tsx';
import { Panel, Row, Spacer, Stack } from '../../ui/layout.tsx';
import { Menu } from '../../ui/menu.tsx';
import { TablePanel } from '../../ui/table-panel.tsx';
import { Callout, Hint, Lead } from '../../ui/text.tsx';
import { percent } from '../../wording.ts';
import { GiveAways } from './give-aways.tsx';
import { useScreeningPlace, type Run, type SetUp, type View } from './place.ts';
import styles from './screening.module.css';
import { exportPredictions, exportReport } from './work.ts';

const VIEWS: Option<View>[] = [
  { value: 'workload', label: 'Cases to read' },
  { value: 'years', label: 'Year by year' },
  { value: 'calibration', label: 'Calibration and benefit' },
  { value: 'importance', label: 'What matters' },
  { value: 'methods', label: 'Cases and methods' },
];

const drawn = (chart: ChartData) => (
  <Chart key={chart.title} chart={chart} onExport={exportChart} />
);
const tabled = (table: ResultTable, maxRows?: number) => (
  <TablePanel table={table} maxRows={maxRows} onExport={exportResultTable} />
);

function Methods({ run }: { run: Run }) {
  return (
    <div className={styles.pair}>
      {tabled(flowTable(run), 20)}
      <Panel title="Methods">
        {methodsText(run).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </Panel>
    </div>
  );
}

function viewOf(run: Run, view: View) {
  if (view === 'workload') return drawn(workloadChart(run));
  if (view === 'methods') return <Methods run={run} />;
  if (view === 'calibration')
    return (
      <div className={styles.pair}>
        {[modelCalibrationChart(run), decisionChart(run)].map(drawn)}
      </div>
    );
  if (view === 'years') {
    return (
      <>
        {tabled(overallTable(run))}
        <div className={styles.pair}>{yearCharts(run).map(drawn)}</div>
        {tabled(yearTable(run), 24)}
        {tabled(balancedTable(run))}
      </>
    );
  }
  const chart = importanceChart(run);
  return (
    <>
      {chart ? drawn(chart) : <Hint>Shuffling no field lowers the AUC.</Hint>}
      {tabled(importanceTable(run))}
    </>
  );
}

function Cautions({ run }: { run: Run }) {
  const cautions = cautionsOf(run);
  if (cautions.length === 0) return null;
  return (
    <Callout>
      <ul aria-label="Notes on these figures" className={styles.list}>
        {cautions.map((caution) => (
          <li key={caution}>{caution}</li>
        ))}
      </ul>
    </Callout>
  );
}

export function ResultsTab({ run, setUp }: { run: Run; setUp: SetUp }) {
  const { view = 'workload' } = useScreeningPlace();
  const [sensitivity, setSensitivity] = useState(setUp.sensitivity);
  const answer = useQuery('screeningWorkload', { sensitivity });
  // The slider must not redraw the charts.
  const shown = useMemo(() => viewOf(run, view), [run, view]);
  if (!answer) return null;
  const exports = [
    { label: 'Report…', onSelect: () => exportReport(run, sensitivity) },
    { label: 'Predictions…', onSelect: exportPredictions },
  ];
  return (
    <Stack>
      {run.outOfDate && (
        <Callout tone="caution">
          Out of date: the cases, filters or set-up have changed since this run.
        </Callout>
      )}
      <GiveAways giveAways={run.giveAways.filter(({ name }) => !setUp.without.includes(name))} />
      <div className={styles.headline}>
        <div role="status" aria-label="Summary">
          <Lead>{workloadSentence(run, answer.workloads, answer.sensitivity)}</Lead>
          <Hint>{testedSentence(run)}</Hint>
        </div>
        <Stack gap={1}>
          <label className={styles.slider}>
            Events to find: {percent(sensitivity)}
            <input
              type="range"
              min={50}
              max={100}
              value={Math.round(sensitivity * 100)}
              aria-valuetext={percent(sensitivity)}
              onChange={(event) => setSensitivity(event.target.valueAsNumber / 100)}
            />
          </label>
          <Button
            small
            disabled={sensitivity === setUp.sensitivity}
            onClick={() => act('changeScreening', { sensitivity })}
          >
            {sensitivity === setUp.sensitivity
              ? 'The worklist aims at this'
              : 'Use for the worklist'}
          </Button>
        </Stack>
      </div>
      <Row>
        <Segmented
          label="View"
          options={VIEWS}
          value={view}
          onChange={(next) => moveTo({ view: next })}
        />
        <Spacer />
        <Menu button={<Button icon={Download}>Export</Button>} items={exports} />
      </Row>
      {view === 'workload' && tabled(workloadTable(run, answer.workloads, answer.sensitivity))}
      {view === 'workload' && <Cautions run={run} />}
      {shown}
      {view !== 'workload' && <Cautions run={run} />}
    </Stack>
  );
}
