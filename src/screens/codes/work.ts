/** Coding the project and measuring the result, on the pool. One goes on at a time. */
import { proxy } from 'comlink';
import { exportFile, tableFormats } from '../../state/export.ts';
import { announce } from '../../state/notices.ts';
import { ask, dispatch } from '../../state/project.ts';
import { runTask, useTasks } from '../../state/tasks.ts';
import { pool } from '../../workers/browser-threads.ts';
import { counted } from '../../wording.ts';

export const TASK = 'codes';
/** Each worker first indexes the dictionary and learns, which fewer cases would not repay. */
const CASES_WORTH_A_WORKER = 3000;
const BATCH = { least: 50, most: 2000, count: 50 };

export const useCodesTask = () => useTasks((tasks) => tasks[TASK]);

/** Each batch is stored as it ends, so cancelling loses nothing, and the next run goes on from there. */
export function codeProject(): Promise<unknown> {
  return runTask(TASK, 'Suggesting codes', async ({ signal, onProgress }) => {
    const { cases, lessons, ranking, basis } = await ask('codingJob');
    const size = Math.min(Math.max(Math.ceil(cases.length / BATCH.count), BATCH.least), BATCH.most);
    let [next, done] = [0, 0];
    const onCoded = (count: number) => onProgress((done += count) / cases.length);
    await pool.useAll(
      Math.ceil(cases.length / CASES_WORTH_A_WORKER),
      async (thread) => {
        await thread.call('teachCoder', lessons);
        while (next < cases.length) {
          const batch = cases.slice(next, (next += size));
          const texts = await ask('textsToCode', { cases: batch });
          const results = await thread.call('codeTexts', texts, ranking, proxy(onCoded));
          await dispatch('saveCodeSuggestions', { basis, results });
        }
        await thread.call('dismissCoder');
      },
      signal,
    );
    announce(`Suggested codes for ${counted(cases.length, 'case')}.`);
  });
}

export function measureCoding(): Promise<unknown> {
  return runTask(TASK, 'Measuring', async ({ signal, onProgress }) => {
    const cases = await ask('casesToCheck');
    const check = await pool.use(
      (thread) => thread.call('checkCoding', cases, proxy(onProgress)),
      signal,
    );
    await dispatch('saveCodingCheck', check);
  });
}

export function exportCodes(): void {
  const spreadsheets = tableFormats('codes', async (format) => {
    const table = await ask('codesTable');
    return pool.use((thread) => thread.call('writeTable', table, format));
  });
  exportFile({
    title: 'Export the codes',
    holds:
      'each case’s id with its confirmed and suggested codes, kept apart, and as JSONL its text',
    formats: [
      ...spreadsheets,
      {
        label: 'JSONL of coded cases, with their texts',
        fileName: 'coded-cases.jsonl',
        limits:
          'It holds the finished cases and their confirmed codes alone, which “claimbench code --train” learns from.',
        make: () => ask('codedJsonl'),
      },
    ],
  });
}
