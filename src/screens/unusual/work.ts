/** Joining, ranking and comparing. The claims stay in the project's worker, and the pool gets blocks of features. */
import { create } from 'zustand';
import type { Trials } from '../../analyses/anomalies/presentation.ts';
import type { Baseline } from '../../analyses/anomalies/ranking/baseline.ts';
import type { Scorer } from '../../analyses/anomalies/ranking/scorer.ts';
import { isRefusal } from '../../refusal.ts';
import { ask, onProjectClosed } from '../../state/project.ts';
import { runTask, useTasks, type TaskContext } from '../../state/tasks.ts';

const RANKING = 'unusual';
const COMPARING = 'unusual-trials';

/** The shares of a first ranking's progress at which joining ends and scoring begins. */
const JOINED = 0.4;
const FITTED = 0.45;

interface Work {
  /** Rises whenever what the project's worker holds has changed. */
  round: number;
  /** What was last begun. Work that was cancelled or refused is not begun again unasked. */
  begun?: string;
  refusal?: string;
  /** `combined` is the baseline's scores, block by block, on which a supervised model builds. */
  fitted?: { stamp: string; baseline: Baseline; combined: Float64Array[] };
  trials?: Trials & { lessonStamp: string };
  /** How many places of the worklist the reader has before them. */
  kept: number;
}

export const useWork = create<Work>(() => ({ round: 0, kept: 0 }));
export const useRankingTask = () => useTasks((tasks) => tasks[RANKING]);
export const useComparingTask = () => useTasks((tasks) => tasks[COMPARING]);

onProjectClosed(() => useWork.setState({ round: 0, kept: 0 }, true));

const nextRound = () => useWork.setState(({ round }) => ({ round: round + 1 }));

async function join({ signal, onProgress }: TaskContext, part: number): Promise<void> {
  for (let done = 0; done < 1;) {
    done = await ask('buildUnusualAudit');
    signal.throwIfAborted();
    onProgress(done * part);
  }
}

/** What the pool learns from; null if the claims have changed meanwhile. */
async function lessonAt({ pool, signal }: Omit<TaskContext, 'onProgress'>, stamp: string) {
  let { fitted } = useWork.getState();
  if (fitted?.stamp !== stamp) {
    const prepared = await ask('unusualPrepared', { stamp });
    if (!prepared) return null;
    const baseline = await pool.use((thread) => thread.call('unusualBaseline', prepared), signal);
    useWork.setState({ fitted: (fitted = { stamp, baseline, combined: [] }) });
  }
  const lesson = await ask('unusualLesson', { stamp });
  return (
    lesson && { ...lesson, given: [fitted.baseline, lesson.reviewed, lesson.settings] as const }
  );
}

async function score(context: TaskContext, stamp: string, scorer: Scorer, blocks: number) {
  const { pool, signal, onProgress } = context;
  const { baseline, combined } = useWork.getState().fitted!;
  const needsCombined = scorer.method === 'combined' || scorer.method === 'supervised';
  const scores = new Float64Array(baseline.rows);
  let [next, done] = [0, 0];
  await pool.useAll(
    blocks,
    async (thread) => {
      while (next < blocks) {
        const at = next++;
        const block = await ask('unusualBlock', { stamp, block: at });
        if (!block) return;
        const by = (chosen: Scorer) =>
          thread.call('unusualScores', chosen, block.features, combined[at]);
        if (needsCombined) combined[at] ??= await by(baseline.scorer);
        scores.set(scorer.method === 'combined' ? combined[at] : await by(scorer), block.first);
        onProgress(FITTED + ((1 - FITTED) * ++done) / (blocks + 1));
      }
    },
    signal,
  );
  if (done < blocks) return null;
  return { scores, order: await pool.use((thread) => thread.call('unusualOrder', scores), signal) };
}

async function rank(context: TaskContext, stamp: string): Promise<void> {
  const { pool, signal } = context;
  await join(context, JOINED);
  const lesson = await lessonAt(context, stamp);
  if (!lesson) return;
  const { given, blocks, lessonStamp, settings } = lesson;
  const ranking = await pool.use((thread) => thread.call('unusualLearn', ...given), signal);
  const { scorer, nu, sentence } = ranking;
  const { key } = scorer;
  const scoring =
    key === lesson.scorerKey ? undefined : await score(context, stamp, scorer, blocks);
  if (scoring === null) return;
  const { kept } = useWork.getState();
  const learned = { stamp, lessonStamp, nu, sentence, scorerKey: key, method: settings.method };
  await ask('holdUnusualRanking', { ...learned, scoring, kept });
}

/** Joins the tables, and ranks the claims too unless `wanted` is only their stamp. */
export function beginWork(stamp: string, wanted: string): void {
  const joinsOnly = wanted === stamp;
  useWork.setState({ begun: wanted, refusal: undefined });
  void runTask(
    RANKING,
    joinsOnly ? 'Joining the tables' : 'Ranking the claims',
    async (context) => {
      try {
        await (joinsOnly ? join(context, 1) : rank(context, stamp));
      } catch (error) {
        if (!isRefusal(error)) throw error;
        useWork.setState({ refusal: error.message });
      } finally {
        nextRound();
      }
    },
  );
}

export async function sortAgain(): Promise<void> {
  await ask('sortUnusualAgain');
  nextRound();
}

/** Resolves to undefined if it is cancelled. */
export function compareMethods(stamp: string): Promise<Trials | undefined> {
  return runTask(COMPARING, 'Comparing the methods', async (context) => {
    const { pool, signal } = context;
    const lesson = await lessonAt(context, stamp);
    if (!lesson) return undefined;
    const { given, lessonStamp } = lesson;
    if (useWork.getState().trials?.lessonStamp !== lessonStamp) {
      const [sensitivity, comparison] = await Promise.all([
        pool.use((thread) => thread.call('unusualSensitivity', ...given), signal),
        pool.use((thread) => thread.call('unusualComparison', ...given), signal),
      ]);
      useWork.setState({ trials: { sensitivity, comparison, lessonStamp } });
    }
    return useWork.getState().trials;
  });
}
