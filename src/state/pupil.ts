import type { Api } from '../workers/api.ts';
import { startThread } from '../workers/browser-threads.ts';
import type { Thread } from '../workers/thread.ts';
import { onProjectClosed, useStatus } from './project.ts';

/**
 * A worker of its own that learns from the project, so that learning never delays an edit. It starts
 * when first asked for, and `teach` brings it up to date before it is handed out.
 */
export function pupil(
  teach: (thread: Thread<Api>, afresh: boolean) => Promise<void>,
): () => Promise<Thread<Api>> {
  let session: { thread: Thread<Api>; revision?: number; taught: Promise<void> } | undefined;

  function endSession(): void {
    session?.thread.stop(new DOMException('The worker was stopped.', 'AbortError'));
    session = undefined;
  }

  onProjectClosed(endSession);

  return async () => {
    if (!session || session.thread.stopped)
      session = { thread: startThread(), taught: Promise.resolve() };
    const own = session;
    own.taught = own.taught.then(async () => {
      const { revision } = useStatus.getState();
      if (own !== session || own.revision === revision) return;
      await teach(own.thread, own.revision === undefined);
      own.revision = revision;
    });
    try {
      await own.taught;
      return own.thread;
    } catch (error) {
      // One that has missed a lesson is not asked again.
      if (own === session) endSession();
      throw error;
    }
  };
}
