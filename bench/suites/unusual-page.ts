/** From three files to a worklist of unusual claims through the built page, as the claims grow. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { importLinkedTables } from '../../e2e/support/linked.ts';
import { Profile } from '../../e2e/support/profile.ts';
import { goTo } from '../../e2e/support/test.ts';
import { demoTables } from '../../src/analyses/anomalies/demo.ts';
import { writeCsv } from '../../src/formats/export/csv.ts';
import { seconds, withPeakMemory } from '../support/page-measures.ts';
import { printTable } from '../support/report.ts';

const PATIENCE_MILLISECONDS = 600_000;

/** Keeps the longest that the page's own thread was busy at a stretch; under 50 ms is not reported. */
const WATCH_PAUSES = `globalThis.longestPause = 0;
new PerformanceObserver((tasks) => {
  for (const { duration } of tasks.getEntries()) longestPause = Math.max(longestPause, duration);
}).observe({ type: 'longtask' });`;

/** A member for every five claims, and as many lines as claims. */
async function writeTables(folder: string, size: number): Promise<string[]> {
  const { members, claims, lines } = demoTables(size);
  const tables = Object.entries({ members, claims, lines: { ...lines, rows: size } });
  for (const [name, table] of tables)
    writeFileSync(join(folder, `${name}.csv`), await writeCsv(table, 'comma').text());
  return tables.map(([name]) => join(folder, `${name}.csv`));
}

async function timeRanking(page: Page) {
  const until = (text: RegExp) =>
    page.getByRole('status', { name: 'Summary' }).getByText(text).waitFor();
  await page.evaluate(WATCH_PAUSES);
  const ranking = await seconds(async () => {
    await goTo(page, 'Review', 'Unusual claims');
    await until(/claims to rank/);
    await page.getByRole('button', { name: 'Rank the claims' }).click();
    await page.getByRole('heading', { name: 'What is odd' }).waitFor();
  });
  const marking = await seconds(async () => {
    await page.getByRole('button', { name: 'Unusual', exact: true }).click();
    await page.getByText(/^2 of [\d,]+$/).waitFor();
  });
  return {
    'join and rank, s': ranking,
    'mark to next claim, s': marking,
    'longest pause, ms': await page.evaluate<number>('longestPause'),
  };
}

async function measure(size: number) {
  const folder = mkdtempSync(join(tmpdir(), 'claimbench-bench-'));
  const profile = new Profile();
  try {
    const files = await writeTables(folder, size);
    const page = await profile.launch();
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const importing = await withPeakMemory(profile, async () => ({
      took: await seconds(async () => {
        await importLinkedTables(page, files);
        await page.getByText('Saved', { exact: true }).waitFor();
      }),
    }));
    return {
      claims: size.toLocaleString('en'),
      'import, s': importing.took,
      'import peak MB': importing['peak MB'],
      ...(await withPeakMemory(profile, () => timeRanking(page))),
    };
  } finally {
    await profile.close();
    profile.remove();
    rmSync(folder, { recursive: true });
  }
}

export default async function unusualPageSuite(): Promise<void> {
  const small = await measure(100_000);
  const large = await measure(1_000_000);
  const step = 'join and rank, s';
  printTable('Ten times the claims: about ten times the time, within 2,000 MB', [
    small,
    large,
    { claims: 'ratio', [step]: large[step] / small[step] },
  ]);
}
