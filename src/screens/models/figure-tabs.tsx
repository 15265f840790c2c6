/** The parts of a result that show what the run holds, with no further work. */
import { useState } from 'react';
import { methodsText } from '../../analyses/classify/runs/methods-text.ts';
import { precisionRecallChart, rocChart } from '../../analyses/classify/runs/result-charts.ts';
import {
  classTable,
  flowTable,
  foldTable,
  overallTable,
} from '../../analyses/classify/runs/result-tables.ts';
import { remarks } from '../../analyses/classify/runs/result-wording.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import { exportChart, exportResultTable } from '../../state/export-results.ts';
import { Chart } from '../../ui/charts/chart.tsx';
import { Select } from '../../ui/inputs.tsx';
import { Panel, Stack } from '../../ui/layout.tsx';
import { TablePanel } from '../../ui/table-panel.tsx';
import { Hint } from '../../ui/text.tsx';
import styles from './models.module.css';

export function ClassesTab({ result }: { result: RunResult }) {
  return (
    <>
      <TablePanel onExport={exportResultTable} table={classTable(result.summary)} />
      <TablePanel onExport={exportResultTable} table={overallTable(result)}>
        {remarks(result).map((remark) => (
          <Hint key={remark}>{remark}</Hint>
        ))}
      </TablePanel>
    </>
  );
}

export function CurvesTab({ result: { summary } }: { result: RunResult }) {
  const [chosen, setChosen] = useState('');
  const only = chosen ? Number(chosen) : undefined;
  const options = summary.classes.flatMap(({ name, curve }, label) =>
    curve.length > 0 ? { value: String(label), label: name } : [],
  );
  if (options.length === 0)
    return <Hint>The tested cases are all of one class, so there is no curve.</Hint>;
  return (
    <>
      <Select
        hideLabel
        label="Class"
        className={styles.choice}
        value={chosen}
        onChange={setChosen}
        options={[{ value: '', label: 'All classes' }, ...options]}
      />
      <div className={styles.pair}>
        <Chart chart={rocChart(summary, only)} onExport={exportChart} />
        <Chart chart={precisionRecallChart(summary, only)} onExport={exportChart} />
      </div>
    </>
  );
}

export function MethodsTab({ result }: { result: RunResult }) {
  return (
    <div className={styles.pair}>
      <Panel title="How this was measured">
        {[
          ...methodsText(result, { namesWords: true }),
          `The seed was ${result.plan.seed}.`,
          ...remarks(result),
        ].map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </Panel>
      <Stack>
        <TablePanel onExport={exportResultTable} table={flowTable(result)} />
        <TablePanel onExport={exportResultTable} table={foldTable(result)} maxRows={6} />
      </Stack>
    </div>
  );
}
