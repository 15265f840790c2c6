import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import { Button } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Hint } from '../../ui/text.tsx';
import { duration } from './estimate.ts';
import { useWork, type Work } from './work.ts';

/** Work that should take no longer begins without being asked. */
const QUICK_SECONDS = 15;

/**
 * Work that fits a run's models again, which takes about `effort` times as long as the run did. Until
 * there is a `value`, `pending` shows the progress, a button to begin, or why it cannot be done.
 */
export function useRefitted<Value>(result: RunResult, work: Work<Value>, effort: number) {
  const seconds = result.seconds * effort;
  const { result: value, task, start } = useWork(work, result.canRefit && seconds < QUICK_SECONDS);
  if (value !== undefined) return { value, pending: null };
  if (task) return { pending: <Progress {...task} /> };
  if (!result.canRefit) {
    return {
      pending: (
        <Hint>The texts, tags or fields have changed since this run. Train again to see this.</Hint>
      ),
    };
  }
  const pending = (
    <Row>
      <Button onClick={start}>Work it out</Button>
      <Hint>It takes roughly {duration(seconds)}.</Hint>
    </Row>
  );
  return { pending };
}
