/** Results that are worked out on request and remembered, but not saved, while the project is open. */
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { onProjectClosed } from '../../state/project.ts';
import { runTask, useTasks, type TaskContext } from '../../state/tasks.ts';

export interface Work<Result> {
  /** Work under one key always has one result. It is also the task's name. */
  key: string;
  title: string;
  run: (context: TaskContext) => Promise<Result>;
}

const useResults = create<Record<string, unknown>>(() => ({}));

onProjectClosed(() => useResults.setState({}, true));

export function resultOf<Result>({ key }: Pick<Work<Result>, 'key'> & Partial<Work<Result>>) {
  return useResults.getState()[key] as Result | undefined;
}

/** With `atOnce`, the work begins by itself, and ends if its view is left first. */
export function useWork<Result>({ key, title, run }: Work<Result>, atOnce: boolean) {
  const result = useResults((results) => results[key]) as Result | undefined;
  const task = useTasks((tasks) => tasks[key]);
  async function start(): Promise<void> {
    const made = await runTask(key, title, run);
    if (made !== undefined) useResults.setState({ [key]: made });
  }
  const startIfNew = useEffectEvent(() => result === undefined && void start());
  useEffect(() => {
    if (!atOnce) return;
    startIfNew();
    return () => useTasks.getState()[key]?.cancel();
  }, [key, atOnce]);
  return { result, task, start };
}
