/** Before a long training, the user is told how long and asked. */
import { create } from 'zustand';
import type { CaseDataset } from '../../analyses/classify/inputs.ts';
import type { Plan } from '../../ml/plan.ts';
import type { TaskContext } from '../../state/tasks.ts';
import { counted } from '../../wording.ts';

/** Below this many cases times folds, only the library's forest can take long. */
const WORTH_TIMING = 150_000;
const LONG_SECONDS = 60;

export const useWait = create<{ question: { seconds: number; agree: () => void } | null }>(() => ({
  question: null,
}));

export function duration(seconds: number): string {
  if (seconds < 55) return counted(Math.max(1, Math.round(seconds / 5)) * 5, 'second');
  if (seconds < 5400) return counted(Math.round(seconds / 60), 'minute');
  return seconds < 172_800
    ? counted(Math.round(seconds / 3600), 'hour')
    : counted(Math.round(seconds / 86_400), 'day');
}

const isLibraryForest = ({ learner }: Plan) => learner.name === 'ml-random-forest';

function mayBeLong(plan: Plan, { labels, units, years }: CaseDataset): boolean {
  const { splitter, predictors } = plan;
  const folds =
    splitter.name === 'k-fold'
      ? splitter.folds * splitter.repeats
      : splitter.name === 'hold-out'
        ? 1
        : new Set(splitter.name === 'by-year' ? years : units).size;
  // A tagger is trained in every fold, which costs far more than a learner.
  const cost = predictors.some(({ kind }) => kind === 'suggested-groups') ? 20 : 1;
  return isLibraryForest(plan) || folds * labels.length * cost > WORTH_TIMING;
}

/** Resolves when the work may begin. Declining cancels the task. */
export async function agreeToWait(
  { pool, signal }: TaskContext,
  plans: Plan[],
  dataset: CaseDataset,
) {
  const timings = await Promise.allSettled(
    plans
      .filter((plan) => mayBeLong(plan, dataset))
      .map((plan) =>
        pool.use((thread) => thread.call('timePlan', plan, dataset, pool.size), signal),
      ),
  );
  signal.throwIfAborted();
  // A plan that cannot be timed is refused as soon as it is run, with its own message.
  const times = timings.flatMap((timing) => (timing.status === 'fulfilled' ? timing.value : []));
  const seconds = times.reduce((total, time) => total + time, 0);
  if (times.length === 0 || (seconds < LONG_SECONDS && !plans.some(isLibraryForest))) return;
  try {
    await new Promise<void>((agree, decline) => {
      useWait.setState({ question: { seconds, agree } });
      signal.addEventListener('abort', () => decline(signal.reason));
    });
  } finally {
    useWait.setState({ question: null });
  }
}
