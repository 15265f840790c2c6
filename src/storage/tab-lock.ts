import { Refusal } from '../refusal.ts';

/** A tab that was reloaded or closed lets go of its lock a moment later. */
const PATIENCE_MILLISECONDS = 3000;

/**
 * Keeps a project to this tab until the returned function is called. A browser that denies locks
 * denies the store too; the store also checks for itself that no save replaces another's work.
 */
export function holdProject(id: string): Promise<() => void> {
  return new Promise((resolve, reject) => {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const hold = () => new Promise<void>((release) => resolve(release));
    navigator.locks.request(`claimbench ${id}`, { signal }, hold).catch(() => {
      if (!signal.aborted) return resolve(() => {});
      reject(
        new Refusal('This project is open in another tab or window. Lock or close it there first.'),
      );
    });
  });
}
