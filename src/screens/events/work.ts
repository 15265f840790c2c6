/** Training on the pool, and the files that leave this screen. */

import { eventSections } from '../../analyses/events/report.ts';
import type { RunView } from '../../analyses/events/run-view.ts';
import type { TrainedFold } from '../../analyses/events/training.ts';
import { reportHtml } from '../../analyses/report/report.ts';
import { exportFile, tableFormats } from '../../state/export.ts';
import { moveTo, usePlace } from '../../state/place.ts';
import { ask, dispatch, useStatus } from '../../state/project.ts';
import { runTask, type TaskContext } from '../../state/tasks.ts';
import { chartSvg } from '../../ui/charts/chart-image.tsx';
import { pool } from '../../workers/browser-threads.ts';

export const TRAINING = 'event-training';

async function trainAndSave({ pool: workers, signal, onProgress }: TaskContext): Promise<void> {
  const { study, hash } = await ask('eventsStudy');

  const {
    plans,
    folds,
    workers: room,
  } = await workers.use((thread) => thread.call('eventsSteps', study), signal);
  const waiting = plans.flatMap((plan, at) =>
    folds.map((fold, position) => ({ plan, at, fold, position })),
  );
  const steps = waiting.length + 1;
  const trained = plans.map((): TrainedFold[] => []);
  let done = 0;
  workers.drain();
  await workers.useAll(
    Math.min(room, waiting.length),
    async (thread) => {
      await thread.call('eventsHold', study);
      try {
        for (let next = waiting.shift(); next; next = waiting.shift()) {
          trained[next.at][next.position] = await thread.call(
            'eventsTrainFold',
            next.plan,
            next.fold,
          );
          onProgress(++done / steps);
        }
      } finally {
        // Ending the worker is the only sure way to give its memory back.
        thread.stop(new Error('The training has ended.'));
      }
    },
    signal,
  );
  const results = await workers.use(
    (thread) => thread.call('eventsCombine', study, plans, trained),
    signal,
  );
  workers.drain();
  signal.throwIfAborted();
  await dispatch('saveEventRun', { definition: study.definition, hash, results });
  const { screen, at } = usePlace.getState();
  if (screen === 'events')
    moveTo({ tab: at.tab === 'worklist' ? at.tab : 'results', model: undefined, row: undefined });
}

export function train(): void {
  void runTask(TRAINING, 'Training', trainAndSave);
}

export function exportDays(withWords: boolean): void {
  const formats = tableFormats('patient-days', async (format) => {
    const { study } = await ask('eventsStudy');
    const file = await pool.use((thread) =>
      thread.call('eventsWriteTable', study, withWords, format),
    );
    // An idle worker would keep the memory that a large table took.
    pool.drain();
    return file;
  });
  const words = withWords
    ? ', with words of the notes that were chosen and weighed on all these days'
    : '';
  exportFile({
    title: 'Export the patient-days',
    holds: `patient ids, prediction times, outcomes and predictors${words}`,
    formats,
  });
}

export function exportDefinition(): void {
  const limits =
    'With each table’s file named after the table, “claimbench windows definition.json FILES… --evaluate” gives the same figures.';
  exportFile({
    title: 'Export the definition',
    holds: 'the settings, and the names of tables, columns and kinds',
    formats: [
      {
        label: 'JSON',
        fileName: 'definition.json',
        limits,
        make: () => ask('eventsDefinitionFile'),
      },
    ],
  });
}

export function exportReport(run: RunView & { time: number }): void {
  const { name, synthetic } = useStatus.getState().project!;
  const day = new Date(run.time).toLocaleDateString('en-GB', { dateStyle: 'long' });
  const subtitle = `${name}. Trained in Claimbench on ${day}.`;
  const format = (label: string, withWords: boolean) => ({
    label,
    fileName: 'report.html',
    limits: 'One file that opens and prints in any browser, for the chosen model and alert rate.',
    make: () =>
      reportHtml(
        {
          title: 'Predicting an outcome from event windows',
          subtitle,
          synthetic,
          sections: eventSections(run, withWords),
        },
        chartSvg,
      ),
  });
  exportFile({
    title: 'Export the report',
    holds:
      'figures and the names of tables and predictors, and words of the notes only if you choose so above',
    formats: [
      format('Without words of the notes', false),
      ...(run.definition.notes.length > 0 ? [format('With the words that mattered', true)] : []),
    ],
  });
}
