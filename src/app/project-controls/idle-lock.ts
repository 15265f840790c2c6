import { showProblem } from '../../state/notices.ts';
import { useStatus } from '../../state/project.ts';
import { useTasks } from '../../state/tasks.ts';
import { lockProject } from './leaving.ts';

const SIGNS_OF_USE = ['keydown', 'pointerdown', 'pointermove', 'wheel'];
const CHECK_MILLISECONDS = 5000;

let lastUse = Date.now();

/** Goes by the clock, so a computer that slept locks as it wakes. Work under way is finished first. */
function lockIfIdle(): void {
  const { storage } = useStatus.getState();
  if (!storage || storage.isDemo || Date.now() - lastUse < storage.idleMinutes * 60_000) return;
  if (!Object.values(useTasks.getState()).some(Boolean)) lockProject().catch(showProblem);
}

function noteUse(): void {
  lockIfIdle();
  lastUse = Date.now();
}

export function lockWhenIdle(): void {
  for (const sign of SIGNS_OF_USE)
    addEventListener(sign, noteUse, { capture: true, passive: true });
  setInterval(lockIfIdle, CHECK_MILLISECONDS);
}
