import type { ScreeningInputs } from '../analyses/screen/registry.ts';
import { testYears, type CallJob, type screeningJobs } from '../analyses/screen/run.ts';
import type { Pool } from './pool.ts';
import type { Jobs } from './thread.ts';

interface ScreeningWork {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
  /** Without new cases, the model for them need not be learned. */
  hasNewCases?: boolean;
}

/** When one job fails, the others are cancelled. */
export async function screenOnPool<Table extends Jobs<Table> & typeof screeningJobs>(
  pool: Pool<Table>,
  inputs: ScreeningInputs,
  { signal, onProgress, hasNewCases = true }: ScreeningWork,
) {
  const ended = new AbortController();
  // A signal for each job, since Node warns of a leak when one has many listeners.
  const either = () => AbortSignal.any(signal ? [signal, ended.signal] : [ended.signal]);
  const call: CallJob = (name, ...args) =>
    pool.use((thread) => thread.call(name, ...(args as never)), either()) as never;
  const [scorer, result] = await Promise.all([
    hasNewCases ? call('screeningScorer', inputs) : undefined,
    testYears(inputs, call, onProgress),
  ]).finally(() => ended.abort());
  return { result, scorer };
}
