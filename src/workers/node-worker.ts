import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { nodeJobs } from './node-jobs.ts';
import { serveJobs } from './thread.ts';

serveJobs(nodeJobs, nodeEndpoint(parentPort!));
