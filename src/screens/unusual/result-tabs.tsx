import { useEffect } from 'react';
import type { Overview, Result } from '../../analyses/anomalies/overview.ts';
import {
  comparisonTable,
  histogramChart,
  JUDGED,
  leadText,
  NU_MEANS,
  nuText,
  RECONSTRUCTED,
  sensitivityChart,
  sensitivityTable,
} from '../../analyses/anomalies/presentation.ts';
import { METHODS, type Method } from '../../analyses/anomalies/ranking/types.ts';
import type { Choices } from '../../analyses/anomalies/setup.ts';
import { exportChart, exportResultTable } from '../../state/export-results.ts';
import { moveTo } from '../../state/place.ts';
import { act } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Chart } from '../../ui/charts/chart.tsx';
import { Select } from '../../ui/inputs.tsx';
import { Panel, Stack } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { TablePanel } from '../../ui/table-panel.tsx';
import { Callout, Hint, Lead, Term } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';
import { BudgetForm } from './budget.tsx';
import styles from './unusual.module.css';
import { compareMethods, useComparingTask, useWork } from './work.ts';

export function Summary({ result }: { result: Result }) {
  return (
    <div role="status" aria-label="Summary" className={styles.summary}>
      <Lead>{leadText(result)}</Lead>
      <Hint>
        The <Term means={NU_MEANS}>unusual share ν</Term> {nuText(result)}
      </Hint>
    </div>
  );
}

export function MethodChoice({ method, hideLabel }: { method: Method; hideLabel?: boolean }) {
  return (
    <Select
      label="Method"
      hideLabel={hideLabel}
      options={Object.entries(METHODS).map(([value, label]) => ({ value: value as Method, label }))}
      value={method}
      onChange={(chosen) => {
        moveTo({ claim: undefined });
        act('saveUnusualSetup', { method: chosen });
      }}
    />
  );
}

export function ScoresTab({ choices, result }: { choices: Choices; result: Result }) {
  return (
    <Stack>
      <Summary result={result} />
      <div className={styles.scores}>
        <Chart chart={histogramChart(result)} onExport={exportChart} />
        <Stack>
          <Panel title="How many are flagged">
            <Hint>{result.nu.sentence}</Hint>
            {result.nu.basis === 'assumed' && (
              <BudgetForm budget={choices.budget} submit="Change" />
            )}
          </Panel>
          <Panel title="How they are ranked">
            <Hint>{result.sentence}</Hint>
            <MethodChoice method={choices.method} hideLabel />
          </Panel>
        </Stack>
      </div>
    </Stack>
  );
}

export function CompareTab({ overview: { stamp, lessonStamp, result } }: { overview: Overview }) {
  const task = useComparingTask();
  const trials = useWork((work) => work.trials);
  useEffect(() => void compareMethods(stamp), [stamp, lessonStamp]);
  if (trials?.lessonStamp !== lessonStamp) {
    if (task) return <Progress {...task} />;
    const again = <Button onClick={() => void compareMethods(stamp)}>Compare</Button>;
    return <Callout action={again}>The methods have not been compared on these marks.</Callout>;
  }
  const { marked, unusual } = result!;
  return (
    <Stack>
      <div className={styles.summary}>
        <Lead>
          {unusual > 0 && unusual < marked
            ? `Each method is judged on the ${counted(marked, 'claim')} that you have marked.`
            : 'Mark both normal and unusual claims to see which method finds more.'}
        </Lead>
        <Hint>{JUDGED}</Hint>
      </div>
      <TablePanel table={comparisonTable(trials)} onExport={exportResultTable} />
      <Chart chart={sensitivityChart(trials.sensitivity)} onExport={exportChart} />
      <TablePanel table={sensitivityTable(trials)} onExport={exportResultTable} />
      <Hint>{RECONSTRUCTED}</Hint>
    </Stack>
  );
}
