import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { foldJobs } from './fold-jobs.ts';
import { serveJobs } from './thread.ts';

serveJobs(foldJobs, nodeEndpoint(parentPort!));
