/** The time and memory that work in the built page takes. */
import { existsSync, readFileSync } from 'node:fs';
import type { Profile } from '../../e2e/support/profile.ts';

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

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
