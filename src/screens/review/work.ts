/** Fitting, classifying and explaining, all on the pool. One of the first two goes on at a time. */
import type { Classified, Classifier } from '../../analyses/review/classify.ts';
import { announce } from '../../state/notices.ts';
import { moveTo, usePlace } from '../../state/place.ts';
import { ask, dispatch, onProjectClosed } from '../../state/project.ts';
import { runTask, useTasks, type TaskContext } from '../../state/tasks.ts';
import { pool } from '../../workers/browser-threads.ts';
import { counted } from '../../wording.ts';

const TASK = 'review';
const BATCH = 2000;

export const useReviewTask = () => useTasks((tasks) => tasks[TASK]);

/** A kept model never changes, so the last one in use is fetched only once. */
let held: Classifier | undefined;

onProjectClosed(() => (held = undefined));

async function classifierOf(model: string): Promise<Classifier> {
  return (held = held?.id === model ? held : await ask('classifierOf', { model }));
}

/** Rejects if the run or the name is refused; the fitting then carries on in the background. */
export async function keepModel(run: string, name: string): Promise<void> {
  const { draft, dataset } = await ask('modelDraft', { run, name });
  void runTask(TASK, 'Learning from all the run’s cases', async ({ signal }) => {
    const fit = await pool.use((thread) => thread.call('fitModel', draft.plan, dataset), signal);
    const model = await dispatch('keepModel', { ...draft, ...fit });
    if (usePlace.getState().screen === 'review') moveTo({ model, case: undefined });
    announce('The model is kept.');
  });
}

async function classifyInBatches(
  { signal, onProgress }: TaskContext,
  model: string,
  cases: string[],
  take: (results: Classified[]) => unknown,
): Promise<void> {
  const classifier = await classifierOf(model);
  let [next, done] = [0, 0];
  await pool.useAll(
    Math.ceil(cases.length / BATCH),
    async (thread) => {
      while (next < cases.length) {
        const batch = cases.slice(next, (next += BATCH));
        const given = await ask('newCases', { model, cases: batch });
        await take(await thread.call('classifyCases', classifier, given));
        onProgress((done += batch.length) / cases.length);
      }
    },
    signal,
  );
}

/** Each batch is stored as it ends, so cancelling loses nothing. */
export function classifyWaiting(model: string): Promise<unknown> {
  return runTask(TASK, 'Classifying', async (context) => {
    const cases = await ask('waitingCases', { model });
    let answered = 0;
    await classifyInBatches(context, model, cases, (results) => {
      answered += results.filter(({ predicted }) => predicted !== null).length;
      return dispatch('savePredictions', { model, results, total: cases.length });
    });
    const lacking = cases.length - answered;
    announce(
      `Classified ${counted(answered, 'case')}.${lacking > 0 ? ` ${counted(lacking, 'case')} lacked what the model reads.` : ''}`,
    );
  });
}

/** Rejects at once if the model learned from the test set. */
export async function scoreOnTestSet(model: string): Promise<void> {
  const cases = await ask('testCases', { model });
  void runTask(TASK, 'Scoring on the test set', async (context) => {
    const batches: Classified[][] = [];
    await classifyInBatches(context, model, cases, (results) => batches.push(results));
    await dispatch('lookAtTestSet', { model, results: batches.flat() });
  });
}

/** Gives up, with no answer, if the case is no longer wanted when a worker comes free. */
export async function findReasons(model: string, id: string, isWanted: () => boolean) {
  const classifier = await classifierOf(model);
  const given = await ask('newCases', { model, cases: [id] });
  return pool.use(async (thread) =>
    isWanted() && given.cases.length > 0
      ? thread.call('newCaseReasons', classifier, given)
      : undefined,
  );
}
