import { useState } from 'react';
import { rocChart } from '../../analyses/classify/runs/result-charts.ts';
import { cutOffTable } from '../../analyses/classify/runs/result-tables.ts';
import { smallestClass } from '../../analyses/classify/runs/result-wording.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import type { LineChart } from '../../analyses/report/chart.ts';
import { mean } from '../../math/vectors.ts';
import type { CutOffFigures } from '../../ml/metrics/cut-off.ts';
import { useQuery } from '../../state/project.ts';
import { exportChart, exportResultTable } from '../../state/export-results.ts';
import { Chart } from '../../ui/charts/chart.tsx';
import { Panel, Stack } from '../../ui/layout.tsx';
import { TablePanel } from '../../ui/table-panel.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted, quoted, wholeNumber } from '../../wording.ts';
import styles from './models.module.css';

function marked(chart: LineChart, { sensitivity, specificity }: CutOffFigures): LineChart {
  const points = [{ x: 1 - (specificity.value ?? 0), y: sensitivity.value }];
  const colour = chart.series[0].colour! + 1;
  return {
    ...chart,
    series: [...chart.series, { name: 'This cut-off', look: 'marks', colour, points }],
  };
}

/** Where the run itself drew the line for a class, on average over its folds. */
function ownCutOff({ folds }: RunResult, label: number): number {
  const ofSecond = mean(folds.map(({ chosen }) => chosen.cutOff ?? 0.5));
  return label === 1 ? ofSecond : 1 - ofSecond;
}

/** For two classes: what flagging the smaller one at any probability would have done. */
export function CutOffTab({ result }: { result: RunResult }) {
  const { id, summary } = result;
  const label = smallestClass(result);
  const { name, curve } = summary.classes[label];
  const [percentage, setPercentage] = useState(Math.round(100 * ownCutOff(result, label)));
  const figures = useQuery('runCutOff', { id, label, cutOff: percentage / 100 });
  if (!figures) return null;
  const { sensitivity, precision } = figures;
  return (
    <div className={styles.pair}>
      <Stack>
        <Panel title="Where to draw the line">
          <label className={styles.slider}>
            Flag a case as {quoted(name)} at a probability of {percentage}% or more
            <input
              type="range"
              min={0}
              max={100}
              value={percentage}
              aria-valuetext={`${percentage}%`}
              onChange={(event) => setPercentage(event.target.valueAsNumber)}
            />
          </label>
          <p role="status" aria-label="At this cut-off">
            <strong>
              Finds {wholeNumber(sensitivity.count)} of {wholeNumber(sensitivity.total)}, with{' '}
              {counted(precision.total - precision.count, 'false alarm')}.
            </strong>
          </p>
          <Hint>
            A cut-off picked by looking at these cases flatters them. For figures to report, train
            with the balance “Tuned cut-off”, under Advanced.
          </Hint>
        </Panel>
        <TablePanel onExport={exportResultTable} table={cutOffTable(figures, percentage / 100)} />
      </Stack>
      {curve.length > 0 && (
        <Chart chart={marked(rocChart(summary, label), figures)} onExport={exportChart} />
      )}
    </div>
  );
}
