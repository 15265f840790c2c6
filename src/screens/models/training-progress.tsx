import { useTasks } from '../../state/tasks.ts';
import { Button } from '../../ui/button.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Callout } from '../../ui/text.tsx';
import { duration, useWait } from './estimate.ts';
import { TRAINING } from './training.ts';

/** The training's progress, or its question of whether to wait for it. */
export function TrainingProgress() {
  const task = useTasks((tasks) => tasks[TRAINING]);
  const question = useWait((wait) => wait.question);
  if (!task) return null;
  if (!question) return <Progress {...task} />;
  const actions = (
    <>
      <Button small autoFocus onClick={question.agree}>
        Start anyway
      </Button>
      <Button small onClick={task.cancel}>
        Cancel
      </Button>
    </>
  );
  return (
    <div role="alert">
      <Callout tone="caution" action={actions}>
        This will take roughly {duration(question.seconds)} on this computer. You can work on other
        screens meanwhile. The random forest with 5-fold validation is much quicker.
      </Callout>
    </div>
  );
}
