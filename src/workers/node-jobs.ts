import { screeningJobs } from '../analyses/screen/run.ts';
import { foldJobs } from './fold-jobs.ts';

/** What the command line's workers do. */
export const nodeJobs = { ...foldJobs, ...screeningJobs };

export type NodeJobs = typeof nodeJobs;
