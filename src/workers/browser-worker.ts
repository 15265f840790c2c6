import { api } from './api.ts';
import { serveJobs } from './thread.ts';

serveJobs(api);
