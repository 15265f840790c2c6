/** The quick model behind the running estimate, the informative order and the guess. It runs only while one is wanted. */
import { useEffect, useState } from 'react';
import type { Guidance } from '../../analyses/classify/guide.ts';
import { ask } from '../../state/project.ts';
import { runTask, useTasks } from '../../state/tasks.ts';
import { putFirst } from './queue-state.ts';

const TASK = 'guide';
const PAUSE_MILLISECONDS = 500;

export interface Guide {
  set: string;
  case: string;
  /** Null while there is too little to learn from. */
  guidance: Guidance | null;
}

/** `labelRevision` changes with any label. With no `set`, nothing runs. */
export function useGuide(
  set: string | undefined,
  current: string | undefined,
  labelRevision: number | undefined,
  informativeFirst: boolean,
): Guide | undefined {
  const [guide, setGuide] = useState<Guide>();
  useEffect(() => {
    if (!set || !current) return;
    let isWanted = true;
    const learn = async () => {
      const guidance = await runTask(
        TASK,
        'Learning from your labels',
        async ({ pool, signal }) => {
          const cases = await ask('guideCases', { set, current });
          return pool.use((thread) => thread.call('guideLabelling', cases), signal);
        },
      );
      if (guidance === undefined || !isWanted) return;
      if (informativeFirst) putFirst(guidance?.informative ?? []);
      setGuide((last) => {
        // One case keeps one guess, so that what the rater saw does not change under their eyes.
        const seen = last?.set === set && last.case === current && last.guidance?.guess;
        return {
          set,
          case: current,
          guidance: guidance && { ...guidance, guess: seen || guidance.guess },
        };
      });
    };
    const timer = setTimeout(() => void learn(), PAUSE_MILLISECONDS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [set, current, labelRevision, informativeFirst]);
  useEffect(() => () => useTasks.getState()[TASK]?.cancel(), []);
  return guide?.set === set ? guide : undefined;
}
