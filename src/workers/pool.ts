import type { Jobs, Thread } from './thread.ts';

/** Workers for long work. Cancelling a job, or a crash, replaces the workers that it held. */
export class Pool<Table extends Jobs<Table>> {
  readonly size: number;
  readonly #start: () => Thread<Table>;
  readonly #idle: Thread<Table>[] = [];
  readonly #waiting = new Set<() => void>();
  #lent = 0;

  constructor(start: () => Thread<Table>, size: number) {
    this.#start = start;
    this.size = size;
  }

  /** Starts the workers ahead of their first job. */
  warm(): void {
    while (this.#idle.length + this.#lent < this.size) this.#idle.push(this.#start());
  }

  /** Lends one worker to `job` alone, as soon as one is free. */
  async use<Result>(
    job: (thread: Thread<Table>) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    while (this.#lent === this.size && !signal?.aborted) await this.#vacancy(signal);
    signal?.throwIfAborted();
    this.#lent++;
    let thread = this.#idle.pop();
    if (!thread || thread.stopped) thread = this.#start();
    const cancel = () => thread.stop(signal?.reason);
    signal?.addEventListener('abort', cancel);
    try {
      return await job(thread);
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.#lent--;
      if (!thread.stopped) this.#idle.push(thread);
      for (const wake of this.#waiting) wake();
    }
  }

  /** Runs `job` on up to `most` workers at once. When one fails, the others are cancelled. */
  async useAll(
    most: number,
    job: (thread: Thread<Table>) => Promise<void>,
    signal?: AbortSignal,
  ): Promise<void> {
    const failure = new AbortController();
    const either = signal ? AbortSignal.any([signal, failure.signal]) : failure.signal;
    try {
      await Promise.all(
        Array.from({ length: Math.min(most, this.size) }, () => this.use(job, either)),
      );
    } catch (error) {
      failure.abort(error);
      throw error;
    }
  }

  /** Ends the idle workers, and with them whatever case data they held. */
  drain(): void {
    for (const thread of this.#idle.splice(0)) thread.stop(new Error('The pool was drained.'));
  }

  #vacancy(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        this.#waiting.delete(wake);
        signal?.removeEventListener('abort', wake);
        resolve();
      };
      this.#waiting.add(wake);
      signal?.addEventListener('abort', wake);
    });
  }
}
