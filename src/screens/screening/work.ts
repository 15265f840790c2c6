/** The run, on the pool, and the files that leave this screen. Their names hold none of the user's text. */
import { reportHtml } from '../../analyses/report/report.ts';
import { screeningSections } from '../../analyses/screen/report.ts';
import { exportFile, exportTable } from '../../state/export.ts';
import { announce } from '../../state/notices.ts';
import { moveTo } from '../../state/place.ts';
import { ask, dispatch, useStatus } from '../../state/project.ts';
import { runTask, useTasks } from '../../state/tasks.ts';
import { chartSvg } from '../../ui/charts/chart-image.tsx';
import { screenOnPool } from '../../workers/screen-on-pool.ts';
import type { Run } from './place.ts';

const TASK = 'screening';

export const useScreeningTask = () => useTasks((tasks) => tasks[TASK]);

export function startRun(): void {
  moveTo({ tab: 'results', case: undefined });
  void runTask(TASK, 'Testing year by year', async ({ pool, signal, onProgress }) => {
    const { inputs, run } = await ask('screeningDraft');
    const { result, scorer } = await screenOnPool(pool, inputs, { signal, onProgress });
    await dispatch('saveScreeningRun', { ...run, screening: { ...result, scorer: scorer! } });
    announce('Screening is done.');
  });
}

export function exportReport(run: Run, sensitivity: number): void {
  const { name, synthetic } = useStatus.getState().project!;
  const day = new Date(run.time).toLocaleDateString('en-GB', { dateStyle: 'long' });
  const make = () =>
    reportHtml(
      {
        title: `Screening for “${run.outcome}”`,
        subtitle: `${name}. Run in Claimbench on ${day}.`,
        synthetic,
        sections: screeningSections(run, sensitivity),
      },
      chartSvg,
    );
  exportFile({
    title: 'Export the report',
    holds: 'figures, the filters and the names of fields, but no case',
    formats: [
      {
        label: 'One file that opens and prints in any browser',
        fileName: 'screening-report.html',
        make,
      },
    ],
  });
}

export function exportPredictions(): void {
  exportTable({
    title: 'Export the predictions',
    holds: 'each tested case’s id, year and outcome, and each method’s answer',
    name: 'screening-predictions',
    async table() {
      await dispatch('noteScreeningRunSeen');
      return ask('screeningPredictions');
    },
  });
}

export function exportWorklist(): void {
  exportTable({
    title: 'Export the worklist',
    holds:
      'each new case’s id, risk, filters and verdict; a random case’s risk is withheld until its verdict',
    name: 'screening-worklist',
    async table() {
      await dispatch('noteScreeningExported');
      return ask('screeningWorklistTable');
    },
  });
}
