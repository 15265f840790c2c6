/** Every everyday action in the built page, at the usual size and ten times that. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { press } from '../../e2e/support/annotate.ts';
import { chooseFiles } from '../../e2e/support/import.ts';
import { matrixCell, summary, tab } from '../../e2e/support/models.ts';
import { Profile } from '../../e2e/support/profile.ts';
import {
  beginEmptyProject,
  chooseFromProjectMenu,
  downloadProject,
  submitPassphrase,
} from '../../e2e/support/project.ts';
import { goTo } from '../../e2e/support/test.ts';
import { generatedClaims } from '../support/generated-claims.ts';
import {
  PATIENCE_MILLISECONDS,
  seconds,
  until,
  untilSaved,
  watchPauses,
} from '../support/page-measures.ts';
import { printTable } from '../support/report.ts';

const SIZES = [3000, 30_000];

type Time = (action: string, work: () => Promise<unknown>) => Promise<void>;

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const firstRow = (page: Page, table: string) =>
  page.getByRole('table', { name: table, exact: true }).getByRole('row').nth(1);

async function download(page: Page, format: RegExp): Promise<void> {
  const dialog = page.getByRole('dialog');
  const label = await dialog.getByRole('option', { name: format }).first().textContent();
  await dialog.getByLabel('Format').selectOption({ label: label! });
  const arriving = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Export' }).click();
  await (await arriving).path();
}

async function starting(page: Page, time: Time): Promise<void> {
  await time('Start', async () => {
    await page.reload();
    await until(button(page, 'Open the demo'));
  });
  await time('Open the demo', async () => {
    await button(page, 'Open the demo').click();
    await until(firstRow(page, 'Cases'));
  });
  await chooseFromProjectMenu(page, 'Close the demo');
  await beginEmptyProject(page);
}

async function bringingIn(page: Page, time: Time, source: string): Promise<void> {
  const importing = button(page, /^Import [\d,]+ cases$/);
  await time('Read and preview', async () => {
    await chooseFiles(page, source);
    await until(importing);
  });
  await time('Import and store', async () => {
    await importing.click();
    await until(firstRow(page, 'Cases'));
    await untilSaved(page);
  });
}

async function listing(page: Page, time: Time, cases: number): Promise<void> {
  await time('Search', async () => {
    await page.getByLabel('Search').fill(`K-${cases}`);
    await until(firstRow(page, 'Cases').getByText(`K-${cases}`));
  });
  await page.getByLabel('Search').fill('');
  await until(button(page, 'K-1'));
  await time('Sort by text', async () => {
    await button(page, 'Text').click();
    await until(button(page, 'K-1'), 'detached');
  });
  await time('Export the cases', async () => {
    await button(page, 'Export').click();
    await page.getByRole('menuitem', { name: 'Cases…' }).click();
    await download(page, /commas/);
  });
}

async function annotating(page: Page, time: Time): Promise<void> {
  await time('Open Annotate, with suggestions', async () => {
    await goTo(page, 'Annotate');
    await until(page.locator('[data-looking=false]'));
  });
  await press(page, 'ArrowRight', 'Shift+ArrowRight', 'Enter');
  await until(page.getByRole('option').first());
  await time('Tag', async () => {
    await press(page, 'Enter');
    await until(button(page, /^Undo: .*tag/i));
  });
  const other = page.getByRole('button', { name: /Class \d/, pressed: false }).first();
  await time('Label', async () => {
    await other.click();
    await until(button(page, 'Undo: Label a case'));
  });
}

async function reorganising(page: Page, time: Time): Promise<void> {
  await time('Open Codebook', async () => {
    await goTo(page, 'Codebook');
    await firstRow(page, 'Groups').getByRole('button').click();
    await until(firstRow(page, 'Phrases of the group'));
  });
  await button(page, 'Merge…').click();
  await page.getByRole('dialog').getByRole('combobox').fill('Group');
  await time('Merge groups', async () => {
    await press(page, 'Enter');
    await until(page.getByText('34 groups'));
  });
  await time('Undo the merge', async () => {
    await button(page, 'Undo: Merge groups').click();
    await until(page.getByText('35 groups'));
  });
}

async function modelling(page: Page, time: Time): Promise<void> {
  await time('Open Models', async () => {
    await goTo(page, 'Models');
    await until(button(page, 'Train'));
  });
  await page.getByLabel('Model', { exact: true }).selectOption({ label: 'Logistic regression' });
  await time('Train', async () => {
    await button(page, 'Train').click();
    await until(summary(page));
  });
  await time('What matters', async () => {
    await tab(page, 'What matters');
    const chart = page.getByRole('region', { name: 'What matters overall' }).getByRole('img');
    await until(chart.or(button(page, 'Work it out')).first());
    if (await button(page, 'Work it out').isVisible()) await button(page, 'Work it out').click();
    await until(chart.first());
  });
  await time('Report', async () => {
    await button(page, 'Report…').click();
    await download(page, /Without/);
  });
  await tab(page, 'Confusion matrix');
  await matrixCell(page, 1).click();
  const dialog = page.getByRole('dialog', { name: /^Case / });
  await time('Explain a case', async () => {
    await firstRow(page, 'Cases').getByRole('button').click();
    await until(dialog.getByRole('list', { name: 'Reasons' }));
  });
  await time('Correct its label', async () => {
    await dialog.getByLabel('Label').selectOption({ index: 1 });
    await until(page.getByText('Out of date'));
  });
  await dialog.getByRole('button', { name: 'Close' }).click();
}

async function keeping(page: Page, time: Time): Promise<void> {
  await goTo(page, 'Cases');
  await time('Save to a file', () => downloadProject(page));
  await chooseFromProjectMenu(page, 'Lock now');
  await until(page.getByRole('dialog'));
  await time('Reopen', async () => {
    await submitPassphrase(page);
    await until(firstRow(page, 'Cases'));
  });
}

async function measure(cases: number) {
  const folder = mkdtempSync(join(tmpdir(), 'claimbench-bench-'));
  const source = join(folder, 'claims.jsonl');
  writeFileSync(source, generatedClaims(cases));
  const profile = new Profile();
  const figures = new Map<string, { seconds: number; page: number; worker: number }>();
  try {
    const page = await profile.launch();
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const takePauses = await watchPauses(page);
    await page.reload();
    const time: Time = async (action, work) => {
      await takePauses();
      figures.set(action, { seconds: await seconds(work), ...(await takePauses()) });
    };
    await starting(page, time);
    await bringingIn(page, time, source);
    await listing(page, time, cases);
    for (const part of [annotating, reorganising, modelling, keeping]) await part(page, time);
    return figures;
  } finally {
    await profile.close();
    profile.remove();
    rmSync(folder, { recursive: true });
  }
}

export default async function pageSuite(): Promise<void> {
  const [usual, large] = [await measure(SIZES[0]), await measure(SIZES[1])];
  const [few, many] = SIZES.map((size) => size.toLocaleString('en'));
  printTable(
    `Seconds for each action, and the longest pauses at ${many} cases`,
    Array.from(large, ([action, figures]) => ({
      action,
      [`${few} cases`]: usual.get(action)!.seconds,
      [`${many} cases`]: figures.seconds,
      growth: figures.seconds / usual.get(action)!.seconds,
      'page paused, ms': figures.page || 'under 50',
      'an edit would wait, ms': figures.worker,
    })),
  );
}
