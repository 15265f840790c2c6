import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { nodeJobs, type NodeJobs } from './node-jobs.ts';
import { Pool } from './pool.ts';
import { connectThread, localThread, type Thread } from './thread.ts';

function launch(): { worker: Worker; thread: Thread<NodeJobs> } {
  // The build writes node-worker.ts to this name, beside every other chunk.
  const worker = new Worker(new URL(/* @vite-ignore */ 'worker.js', import.meta.url));
  const thread = connectThread<NodeJobs>(nodeEndpoint(worker), () => void worker.terminate());
  worker.on('error', (error) => thread.stop(error));
  worker.on('exit', () => thread.stop(new Error('A worker stopped unexpectedly.')));
  return { worker, thread };
}

const spare: ReturnType<typeof launch>[] = [];

/** Starts workers for `startWorker` to hand out later. One that is never asked for does not keep the process alive. */
export function startWorkersEarly(count: number): void {
  while (spare.length < count) {
    const launched = launch();
    launched.worker.unref();
    spare.push(launched);
  }
}

export function startWorker(): Thread<NodeJobs> {
  const { worker, thread } = spare.shift() ?? launch();
  worker.ref();
  return thread;
}

export function nodePool(threads: number): Pool<NodeJobs> {
  return new Pool(threads === 1 ? () => localThread(nodeJobs) : startWorker, threads);
}
