import { useEffect, useState } from 'react';
import type { FrequentPhrases } from '../../analyses/suggest/frequent-phrases.ts';
import { useQuery } from '../../state/project.ts';
import { runTask, useTasks } from '../../state/tasks.ts';

const TASK = 'frequent phrases';

/** Counted on the pool, so that the next edit does not wait for it. The last count stands meanwhile. */
export function useFrequentPhrases(): FrequentPhrases | undefined {
  const sample = useQuery('phraseSample');
  const [frequent, setFrequent] = useState<FrequentPhrases>();
  useEffect(() => {
    if (!sample) return;
    void runTask(TASK, 'Reading the cases', ({ pool, signal }) =>
      pool.use((thread) => thread.call('untaggedPhrases', sample), signal),
    ).then((found) => found && setFrequent(found));
    return () => useTasks.getState()[TASK]?.cancel();
  }, [sample]);
  return frequent;
}
