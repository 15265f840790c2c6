import { expose, wrap, type Endpoint } from 'comlink';

/** Functions by name, which a worker runs on request. */
export type Jobs<Table> = { [Name in keyof Table]: (...args: never[]) => unknown };

/** A worker as its caller sees it. Every call settles, also when the worker stops or crashes. */
export interface Thread<Table extends Jobs<Table>> {
  call<Name extends keyof Table>(
    name: Name,
    ...args: Parameters<Table[Name]>
  ): Promise<Awaited<ReturnType<Table[Name]>>>;
  /** Ends the worker and rejects its open calls with `reason`. */
  stop(reason: unknown): void;
  readonly stopped: boolean;
}

type Dispatch = (name: PropertyKey, ...args: unknown[]) => unknown;

function dispatcher(jobs: object): Dispatch {
  return (name, ...args) => (Reflect.get(jobs, name) as (...args: unknown[]) => unknown)(...args);
}

function settling<Table extends Jobs<Table>>(
  dispatch: Dispatch,
  terminate: () => void,
): Thread<Table> {
  const open = new Set<(reason: unknown) => void>();
  let end: { reason: unknown } | undefined;
  return {
    async call(name, ...args) {
      if (end) throw end.reason;
      let fail!: (reason: unknown) => void;
      const failure = new Promise<never>((_, reject) => open.add((fail = reject)));
      try {
        return (await Promise.race([dispatch(name, ...args), failure])) as never;
      } finally {
        open.delete(fail);
      }
    },
    stop(reason) {
      end ??= { reason };
      terminate();
      for (const fail of open) fail(reason);
    },
    get stopped() {
      return end !== undefined;
    },
  };
}

/** The worker's half. */
export function serveJobs(jobs: object, endpoint?: Endpoint): void {
  expose(dispatcher(jobs), endpoint);
}

/** The caller's half. */
export function connectThread<Table extends Jobs<Table>>(
  endpoint: Endpoint,
  terminate: () => void,
): Thread<Table> {
  const remote = wrap<Dispatch>(endpoint);
  return settling((name, ...args) => remote(name, ...args), terminate);
}

/** Runs the jobs on the calling thread, which spares one-thread work the start of a worker. */
export function localThread<Table extends Jobs<Table>>(jobs: Table): Thread<Table> {
  return settling(dispatcher(jobs), () => {});
}
