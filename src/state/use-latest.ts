import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { showProblem } from './notices.ts';

/** Asks again whenever `question` changes, one question at a time. With no question, nothing is asked. */
export function useLatest<Answer>(
  question: string | null,
  pause: number,
  ask: () => Promise<Answer>,
) {
  const [latest, setLatest] = useState<{ question: string; answer: Answer }>();
  const turn = useRef(Promise.resolve());
  const askNow = useEffectEvent(ask);
  const pauseNow = useEffectEvent(() => (latest ? pause : 0));
  useEffect(() => {
    if (question === null) return;
    let isWanted = true;
    const run = async () => {
      const answer = isWanted && (await askNow());
      if (isWanted) setLatest({ question, answer: answer as Answer });
    };
    const timer = setTimeout(() => {
      turn.current = turn.current
        .then(run)
        .catch((error) => (isWanted ? showProblem(error) : undefined));
    }, pauseNow());
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  return latest;
}
