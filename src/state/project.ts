/** The page's view of the open project, which lives in a worker. */
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { create } from 'zustand';
import type { Api, Commands, Queries } from '../workers/api.ts';
import { startThread } from '../workers/browser-threads.ts';
import type { Status } from '../workers/open-project.ts';
import { showProblem } from './notices.ts';
import { holdUnsaved } from './unsaved.ts';

type ArgsOf<Handler> = Handler extends (first: never, ...args: infer Args) => unknown
  ? Args
  : never;
export type Answer<Name extends keyof Queries> = Awaited<ReturnType<Queries[Name]>>;

const EDITS: (keyof Api)[] = ['command', 'undo', 'redo'];

const thread = startThread();

export const useStatus = create<Status>(() => ({ sequence: 0, revision: 0, project: null }));

export function acceptStatus(status: Status): void {
  if (status.sequence > useStatus.getState().sequence) useStatus.setState(status);
}

/** Runs a job in the project's worker, then brings the status, and so every query, up to date. */
export async function inProject<Name extends keyof Api>(
  name: Name,
  ...args: Parameters<Api[Name]>
): Promise<Awaited<ReturnType<Api[Name]>>> {
  const release = EDITS.includes(name) ? holdUnsaved() : undefined;
  try {
    return await thread.call(name, ...args);
  } finally {
    await thread.call('status').then(acceptStatus).finally(release);
  }
}

/** Runs a command, and rejects if it is refused. For forms that show the refusal themselves. */
export function dispatch<Name extends keyof Commands>(
  name: Name,
  ...args: ArgsOf<Commands[Name]>
): Promise<ReturnType<Commands[Name]>> {
  return inProject('command', name, args.at(0)) as Promise<ReturnType<Commands[Name]>>;
}

/** Runs a command, and shows a refusal as a notice. */
export function act<Name extends keyof Commands>(
  name: Name,
  ...args: ArgsOf<Commands[Name]>
): void {
  dispatch(name, ...args).catch(showProblem);
}

/** Asks a query once. */
export function ask<Name extends keyof Queries>(
  name: Name,
  ...args: ArgsOf<Queries[Name]>
): Promise<Answer<Name>> {
  return thread.call('query', name, args.at(0)) as Promise<Answer<Name>>;
}

/**
 * A query's answer, asked again whenever the project or the arguments change. It is undefined at first,
 * and the last answer stands until the next arrives. One question is under way at a time, so a burst
 * of edits or keys never queues up work. Arguments are compared as JSON.
 */
export function useQuery<Name extends keyof Queries>(
  name: Name,
  ...args: ArgsOf<Queries[Name]>
): Answer<Name> | undefined {
  const revision = useStatus((status) => status.revision);
  const [answer, setAnswer] = useState<Answer<Name>>();
  const turn = useRef<Promise<unknown>>(Promise.resolve());
  const askNow = useEffectEvent(() => ask(name, ...args));
  const question = JSON.stringify([name, args, revision]);

  useEffect(() => {
    let isLatest = true;
    turn.current = turn.current.then(async () => {
      if (!isLatest) return;
      try {
        setAnswer(await askNow());
      } catch (error) {
        if (isLatest && useStatus.getState().project) showProblem(error);
      }
    });
    return () => {
      isLatest = false;
    };
  }, [question]);
  return answer;
}

/** The open project's details, for screens that show only while one is open. */
export function useProject(): NonNullable<Status['project']> {
  return useStatus((status) => status.project)!;
}

/** Calls `forget` whenever the open project closes or gives way to another. */
export function onProjectClosed(forget: () => void): void {
  useStatus.subscribe((status, previous) => {
    if (previous.project && status.project?.opening !== previous.project.opening) forget();
  });
}
