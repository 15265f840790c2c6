import { readFileSync } from 'node:fs';
import { dataFile } from '../bench/support/programs.ts';
import { press } from './support/annotate.ts';
import { codeRows, giveFile } from './support/codes.ts';
import { finishExport } from './support/downloads.ts';
import { importFile } from './support/import.ts';
import { expect, goTo, openDemo, test } from './support/test.ts';

test('all of ICD-10-CM suggests and finds codes in Annotate', async ({ page }) => {
  await openDemo(page);
  await goTo(page, 'Review', 'ICD-10 codes');
  await giveFile(page, 'Import a dictionary…', dataFile('icd10cm/terms.csv'));
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await expect(page.getByText('Imported 45,017 codes')).toBeVisible();
  await goTo(page, 'Annotate');
  await expect(codeRows(page).filter({ hasText: 'F41.9' })).toContainText('“anxiety”');
  await press(page, '/');
  await page.keyboard.type('f431');
  await press(page, 'Enter');
  await expect(codeRows(page).first()).toHaveText(/F43\.1 Post-traumatic.*Confirmed/);
});

test('coded case reports teach the page to code others', async ({ page }) => {
  const lines = readFileSync(dataFile('coded-cases/dev.jsonl'), 'utf8').trim().split('\n');
  const unseen = lines.map((line) => JSON.parse(line));
  const texts = unseen.map(({ id, text }) => JSON.stringify({ id, text })).join('\n');
  await importFile(page, { name: 'new.jsonl', buffer: Buffer.from(texts) });
  await goTo(page, 'Review', 'ICD-10 codes');
  await giveFile(page, 'Import coded JSONL…', dataFile('coded-cases/train.jsonl'));
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await page.getByRole('button', { name: 'Suggest codes for 100 cases' }).click();
  await expect(page.getByText('Suggested codes for 100 cases')).toBeVisible({ timeout: 120_000 });

  await page.getByRole('button', { name: 'Export codes…' }).click();
  const rows = (await finishExport(page, /commas/)).buffer.toString().split('\n');
  let [right, all] = [0, 0];
  for (const { id, codes } of unseen) {
    const cell = rows.find((row) => row.startsWith(`${id},`))!.split(',')[4];
    const suggested = cell.split('; ').filter(Boolean);
    right += suggested.filter((code) => codes.includes(code)).length;
    all += suggested.length + codes.length;
  }
  expect((2 * right) / all).toBeGreaterThan(0.69);
});
