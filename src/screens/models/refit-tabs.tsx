/** The parts of a result that need its models fitted again. */
import {
  importanceChart,
  importanceTable,
  learningChart,
  sweepChart,
} from '../../analyses/classify/runs/result-charts.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import { exportChart, exportResultTable } from '../../state/export-results.ts';
import { Chart } from '../../ui/charts/chart.tsx';
import { Panel } from '../../ui/layout.tsx';
import { TablePanel } from '../../ui/table-panel.tsx';
import { Hint } from '../../ui/text.tsx';
import styles from './models.module.css';
import { useRefitted } from './refitted.tsx';
import { importanceWork, learningWork, sweepWork } from './run-work.ts';

/** The time of so many fits, as a share of the run's. */
const fits = (count: number, { folds }: RunResult) => count / folds.length;

export function ImportanceTab({ result }: { result: RunResult }) {
  const { value, pending } = useRefitted(result, importanceWork(result), fits(10, result));
  if (!value) return pending;
  const chart = importanceChart(value);
  if (!chart)
    return <Hint>No predictor helps on unseen cases: taking any one out does no harm.</Hint>;
  return (
    <div className={styles.pair}>
      <Chart chart={chart} onExport={exportChart} />
      <TablePanel
        onExport={exportResultTable}
        table={importanceTable(value, result.summary)}
        maxRows={11}
      />
    </div>
  );
}

export function LearningTab({ result }: { result: RunResult }) {
  const { value, pending } = useRefitted(
    result,
    learningWork(result),
    fits(3 * Math.min(result.folds.length, 15), result),
  );
  if (!value) return pending;
  return (
    <div className={styles.pair}>
      <Chart chart={learningChart(value)} onExport={exportChart} />
      <Panel title="Would more labelling help?">
        <p>{value.note}</p>
      </Panel>
    </div>
  );
}

export function SweepTab({ result }: { result: RunResult }) {
  const { value, pending } = useRefitted(result, sweepWork(result), 1);
  return value ? <Chart chart={sweepChart(value, result)} onExport={exportChart} /> : pending;
}
