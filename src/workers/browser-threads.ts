import type { Api } from './api.ts';
import BundledWorker from './browser-worker.ts?worker&inline';
import { Pool } from './pool.ts';
import { connectThread, type Thread } from './thread.ts';

/** More workers than this gain little, and each holds its own copy of the cases. */
const MOST_WORKERS = 6;

/** Starts the one worker bundle once more. */
export function startThread(): Thread<Api> {
  const worker = new BundledWorker();
  const thread = connectThread<Api>(worker, () => worker.terminate());
  worker.addEventListener('error', (event) =>
    thread.stop(
      new Error(`A background worker stopped: ${event.message || 'it could not start'}.`),
    ),
  );
  return thread;
}

export const pool = new Pool(startThread, Math.min(navigator.hardwareConcurrency, MOST_WORKERS));
