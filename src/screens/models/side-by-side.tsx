import { differenceTable, pairedClassTable } from '../../analyses/classify/runs/result-tables.ts';
import { runTitle, validationTitle } from '../../analyses/classify/runs/result-wording.ts';
import type { RunEntry } from '../../analyses/classify/runs/run-views.ts';
import { exportResultTable } from '../../state/export-results.ts';
import { ask, useQuery } from '../../state/project.ts';
import type { TaskContext } from '../../state/tasks.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Stack } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { TablePanel } from '../../ui/table-panel.tsx';
import { Callout, Hint } from '../../ui/text.tsx';
import { counted, wholeNumber } from '../../wording.ts';
import styles from './models.module.css';
import { useWork } from './work.ts';

export function SideBySide({ pair, onClose }: { pair: RunEntry[]; onClose: () => void }) {
  const [first, second] = pair;
  const results = [
    useQuery('runResult', { id: first.id }),
    useQuery('runResult', { id: second.id }),
  ].filter((result) => !!result);
  async function run({ pool, signal }: TaskContext) {
    const evaluations = await ask('pairedRuns', [first.id, second.id]);
    if (!evaluations) return null;
    return pool.use(
      (thread) => thread.call('pairedDifference', ...evaluations, first.plan.seed),
      signal,
    );
  }
  const key = `difference ${first.id} ${second.id}`;
  const { result: difference, task } = useWork({ key, title: 'Comparing case by case', run }, true);
  return (
    <Dialog wide title="Two runs side by side" onClose={onClose}>
      <Stack gap={4}>
        <div className={styles.sides}>
          {pair.map((entry, side) => (
            <div key={entry.id}>
              <h3>Run {'AB'[side]}</h3>
              <p>{runTitle(entry)}</p>
              <Hint>
                {validationTitle(entry.plan.splitter)}, {counted(entry.summary.cases, 'case')}
              </Hint>
            </div>
          ))}
        </div>
        {task && <Progress title={task.title} share={task.share} />}
        {difference === null && (
          <Callout tone="caution">
            These runs did not test the same cases with the same labels, so they cannot be paired.
            Train both on the same cases.
          </Callout>
        )}
        {difference && results.length === 2 && (
          <>
            <TablePanel onExport={exportResultTable} table={differenceTable(results, difference)}>
              <p>
                Only A is right in {counted(difference.onlyFirstRight, 'case')}, and only B in{' '}
                {wholeNumber(difference.onlySecondRight)}.
              </p>
              <Hint>Both runs are scored on the same 1,000 bootstrap draws of the cases.</Hint>
            </TablePanel>
            <TablePanel onExport={exportResultTable} table={pairedClassTable(results)} />
          </>
        )}
      </Stack>
    </Dialog>
  );
}
