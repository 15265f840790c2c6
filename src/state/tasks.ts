/** Long work that shows progress and can be cancelled. It carries on while the user is on another screen. */
import { create } from 'zustand';
import { pool } from '../workers/browser-threads.ts';
import { showProblem } from './notices.ts';
import { onProjectClosed } from './project.ts';

export interface Task {
  title: string;
  /** From 0 to 1, or null while it is not known. */
  share: number | null;
  cancel: () => void;
}

export interface TaskContext {
  pool: typeof pool;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

/** The running tasks by name. */
export const useTasks = create<Record<string, Task | undefined>>(() => ({}));

/**
 * Runs `work` under `name`, cancelling an earlier task of that name. Resolves to undefined if it is
 * cancelled or fails; a failure is shown as a notice.
 */
export async function runTask<Result>(
  name: string,
  title: string,
  work: (context: TaskContext) => Promise<Result>,
): Promise<Result | undefined> {
  useTasks.getState()[name]?.cancel();
  const controller = new AbortController();
  const { signal } = controller;
  const cancel = () => controller.abort();
  const show = (task?: Task) => {
    if (useTasks.getState()[name]?.cancel === cancel) useTasks.setState({ [name]: task });
  };
  useTasks.setState({ [name]: { title, share: null, cancel } });
  signal.addEventListener('abort', () => show());
  try {
    const result = await work({
      pool,
      signal,
      onProgress: (share) => show({ title, share, cancel }),
    });
    return signal.aborted ? undefined : result;
  } catch (error) {
    if (!signal.aborted) showProblem(error);
    return undefined;
  } finally {
    show();
  }
}

/** Ends all work under way, and with the pool's workers whatever they hold of the cases. */
export function cancelTasks(): void {
  for (const task of Object.values(useTasks.getState())) task?.cancel();
  pool.drain();
}

onProjectClosed(cancelTasks);
