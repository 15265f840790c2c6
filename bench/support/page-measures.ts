/** The time and memory that work in the built page takes. */
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import type { Profile } from '../../e2e/support/profile.ts';

const LOOK_MILLISECONDS = 25;
export const PATIENCE_MILLISECONDS = 600_000;

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** Looks often, where Playwright's own waiting slows to twice a second and would add that to a time. */
export async function until(shown: Locator, state: 'attached' | 'detached' = 'attached') {
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  while ((await shown.count()) > 0 !== (state === 'attached')) {
    if (performance.now() > deadline) throw new Error(`${String(shown)} was never ${state}.`);
    await sleep(LOOK_MILLISECONDS);
  }
}

export const untilSaved = (page: Page) =>
  until(page.getByRole('status', { name: 'Save state' }).getByText('Saved', { exact: true }));

/** Linux's proportional set size over all the browser's processes, which counts shared pages once. */
export async function megabytesInUse(profile: Profile): Promise<number> {
  const sizes = (await profile.processIds()).map((id) => {
    const usage = `/proc/${id}/smaps_rollup`;
    return Number(existsSync(usage) && /^Pss:\s+(\d+)/m.exec(readFileSync(usage, 'utf8'))?.[1]);
  });
  return sizes.reduce((sum, kilobytes) => sum + kilobytes, 0) / 1024;
}

export async function withPeakMemory<Result>(profile: Profile, work: () => Promise<Result>) {
  let peak = 0;
  const sample = async () => (peak = Math.max(await megabytesInUse(profile), peak));
  const timer = setInterval(() => void sample().catch(() => {}), 250);
  try {
    return { ...(await work()), 'peak MB': peak };
  } finally {
    clearInterval(timer);
  }
}

interface Pauses {
  /** The page's longest task, in milliseconds. The browser reports none under 50. */
  page: number;
  /** The longest that a message waited for the project's worker, as an edit would have. */
  worker: number;
}

declare const takePauses: () => Promise<Pauses>;

/** Runs in the page before its own script. The first worker to start is the project's. */
function recordPauses(): void {
  let longest = { page: 0, worker: 0 };
  let answered: Promise<unknown> = Promise.resolve();
  let isFirst = true;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest.page = Math.max(longest.page, duration);
  }).observe({ type: 'longtask' });
  globalThis.Worker = new Proxy(Worker, {
    construct(Original, [url, options]: [string, WorkerOptions]) {
      const worker = new Original(url, options);
      if (!isFirst) return worker;
      isFirst = false;
      void (async () => {
        for (;;) {
          const sent = performance.now();
          worker.postMessage({ id: 'ping', type: 'GET', path: ['name'] });
          await (answered = new Promise<void>((resolve) =>
            worker.addEventListener('message', function hear({ data }) {
              if (data.id !== 'ping') return;
              worker.removeEventListener('message', hear);
              longest.worker = Math.max(longest.worker, performance.now() - sent);
              resolve();
            }),
          ));
          await new Promise((resolve) => setTimeout(resolve, 20));
        }
      })();
      return worker;
    },
  });
  Reflect.set(globalThis, 'takePauses', async () => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    await answered;
    const taken = longest;
    longest = { page: 0, worker: 0 };
    return taken;
  });
}

/** Takes effect when the page next loads. The function it returns gives the pauses since its last call. */
export async function watchPauses(page: Page): Promise<() => Promise<Pauses>> {
  // tsx wraps named functions in a call that the page lacks.
  await page.addInitScript(`{ const __name = (named) => named; (${String(recordPauses)})(); }`);
  return () => page.evaluate(() => takePauses());
}
