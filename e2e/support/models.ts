import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { finishExport } from './downloads.ts';

const COMMAND = join(import.meta.dirname, '../../dist/cli/main.js');

export const summary = (page: Page) => page.getByRole('status', { name: 'Summary' });

/** Cells are counted row by row. */
export const matrixCell = (page: Page, cell: number) =>
  page.getByRole('table', { name: 'Confusion matrix' }).getByRole('button').nth(cell);

export const tab = (page: Page, name: string) =>
  page.getByRole('tab', { name, exact: true }).click();

/** On the Models screen, trains the label set's first run and waits for its result. */
export async function train(page: Page, model?: string) {
  if (model) await page.getByLabel('Model', { exact: true }).selectOption({ label: model });
  await page.getByRole('button', { name: 'Train', exact: true }).click();
  await expect(summary(page)).toBeVisible({ timeout: test.info().timeout });
}

/** Confirms the open export dialog, and returns the path of the file. */
export async function exported(page: Page, format?: RegExp): Promise<string> {
  const { name, buffer } = await finishExport(page, format);
  const path = test.info().outputPath(name);
  await writeFile(path, buffer);
  return path;
}

async function exportFromMenu(page: Page, item: string, format?: RegExp): Promise<string> {
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
  return exported(page, format);
}

async function exportedRows(page: Page, item: string) {
  const text = await readFile(await exportFromMenu(page, item, /commas/), 'utf8');
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

/** Exports the shown run's plan, reruns it, and compares with its exported figures and predictions. */
export async function expectCommandAgrees(page: Page) {
  const [figures] = await exportedRows(page, 'overall figures');
  const predictions = await exportedRows(page, 'prediction');
  const files = unzipSync(await readFile(await exportFromMenu(page, 'plan and its table')));
  const paths = ['plan.json', 'cases.csv'].map((name) => test.info().outputPath(name));
  await writeFile(paths[0], files['plan.json']);
  await writeFile(paths[1], files['cases.csv']);
  const printed = JSON.parse(
    execFileSync(process.execPath, [COMMAND, 'run', ...paths], { encoding: 'utf8' }),
  );

  const headers = {
    accuracy: 'Accuracy',
    balancedAccuracy: 'Balanced accuracy',
    macroF1: 'Macro-F1',
    auc: 'AUC',
  };
  for (const [measure, header] of Object.entries(headers))
    expect(printed[measure]).toBeCloseTo(Number(figures[header]), 10);
  const confusion = printed.classes.map((label: string) =>
    printed.classes.map(
      (answer: string) =>
        predictions.filter((row) => row.Label === label && row['Model’s answer'] === answer).length,
    ),
  );
  expect(printed.confusion).toEqual(confusion);
}
