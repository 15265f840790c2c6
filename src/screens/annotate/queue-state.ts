/** The queue's settings, and moving through it. */
import { create } from 'zustand';
import type { Queue, Showing } from '../../project/queue.ts';
import { announce, showProblem } from '../../state/notices.ts';
import { moveTo, usePlace } from '../../state/place.ts';
import { ask, onProjectClosed } from '../../state/project.ts';

interface QueueState extends Omit<Queue, 'show'> {
  informativeFirst: boolean;
  /** How many of `first` have been opened. They keep their order when the rest are ranked anew. */
  opened: number;
  /** The label set that the guiding model predicts, if not the first. */
  guideSet?: string;
}

export const useQueueState = create<QueueState>(() => ({
  search: '',
  drawn: 0,
  first: [],
  opened: 0,
  informativeFirst: false,
}));

onProjectClosed(() => useQueueState.setState(useQueueState.getInitialState(), true));

function queueOf({ search, drawn, first }: QueueState, show = 'all'): Queue {
  return { search, drawn, first, show: show as Showing };
}

export function useQueue(): Queue {
  return queueOf(
    useQueueState(),
    usePlace(({ at }) => at.show),
  );
}

/** Draws the queue anew, so that cases which no longer fit its filter leave it. */
export function redrawQueue(changes: Partial<QueueState> = {}): void {
  useQueueState.setState(({ drawn }) => ({ ...changes, drawn: drawn + 1 }));
}

export function openCase(id: string): void {
  const { first, opened } = useQueueState.getState();
  useQueueState.setState({ opened: Math.max(opened, first.indexOf(id) + 1) });
  moveTo({ case: id, tag: undefined });
}

export function putFirst(ranked: string[]): void {
  const { first, opened } = useQueueState.getState();
  const kept = opened > 0 ? first.slice(0, opened) : [usePlace.getState().at.case ?? ''];
  useQueueState.setState({ first: [...new Set([...kept, ...ranked])], opened: kept.length });
}

export function askStep(from: string | undefined, step: number): Promise<string | null> {
  return ask('queueStep', {
    queue: queueOf(useQueueState.getState(), usePlace.getState().at.show),
    from,
    step,
  });
}

/** How many moves the worker has yet to answer. Until then the case on screen is not the one meant. */
export const useMoves = create(() => 0);

let turn = Promise.resolve();

/** Opens the next case, the previous one, or with 0 the first. */
export function stepQueue(step: -1 | 0 | 1): void {
  useMoves.setState((moves) => moves + 1, true);
  turn = turn
    .then(async () => {
      const id = await askStep(step === 0 ? undefined : usePlace.getState().at.case, step);
      if (usePlace.getState().screen !== 'annotate') return;
      if (id) openCase(id);
      else if (step !== 0)
        announce(`This is the ${step > 0 ? 'last' : 'first'} case in the queue.`);
    })
    .catch(showProblem)
    .finally(() => useMoves.setState((moves) => moves - 1, true));
}
