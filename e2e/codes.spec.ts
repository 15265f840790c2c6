import type { Page } from '@playwright/test';
import {
  caseText,
  cursor,
  expectSuggestionsReady,
  openCase,
  press,
  sweep,
} from './support/annotate.ts';
import { codeRows, giveFile, openCodingDemo } from './support/codes.ts';
import { finishExport } from './support/downloads.ts';
import { importFile } from './support/import.ts';
import { createProject, expectSaved, unlockProject } from './support/project.ts';
import { expect, expectAccessible, goTo, test } from './support/test.ts';

const file = (name: string, ...lines: string[]) => ({
  name,
  buffer: Buffer.from(lines.join('\n')),
});
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const standing = (page: Page) => page.getByRole('status', { name: 'Coding' });

const CASES = file(
  'cases.csv',
  'id,text,diagnoses',
  'K1,"She was admitted with severe depression and the jitters. There was no sign of pneumonia.",',
  'K2,"He has had the jitters for a month, and he sleeps badly at night.",',
  'K3,"She was treated for pneumonia on the ward for one week.",J189',
  'K4,,',
);
const DICTIONARY = file(
  'terms.csv',
  'code,term',
  'F32.2,Severe depression',
  'F32.2,Severe depression',
  'J18.9,Pneumonia',
  'F41.9,Anxiety',
  '32F,Upside down',
);

const CLAML = file(
  'icd.xml',
  '<?xml version="1.0"?><ClaML><Class code="I10" kind="category">',
  '<Rubric kind="preferred"><Label>Hypertension</Label></Rubric></Class></ClaML>',
);

test('from a dictionary to accepted codes, the worklist and the export', async ({ page }) => {
  await importFile(page, CASES);
  await goTo(page, 'Review', 'ICD-10 codes');
  await giveFile(page, 'Import a dictionary…', file('empty.csv', 'code,term'));
  await expect(page.getByText(/empty\.csv/)).toBeVisible();
  const dialog = page.getByRole('dialog');
  await giveFile(page, 'Import a dictionary…', CLAML);
  await expect(dialog).toContainText('is ClaML with 1 term');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await giveFile(page, 'Import a dictionary…', DICTIONARY);
  await expect(dialog).toContainText('3 terms for 3 codes');
  await expect(dialog).toContainText('repeats an earlier code and term');
  await expect(dialog).toContainText('“32F”');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Import' }).click();

  await page.getByRole('tab', { name: 'Dictionary' }).click();
  await button(page, 'Take codes from a column…').click();
  await expect(dialog).toContainText('1 code for 1 case');
  await button(page, 'Take the codes').click();
  await expect(page.getByText('Coding is finished in 1 case')).toBeVisible();

  await expectSaved(page);
  await page.reload();
  await unlockProject(page);
  await goTo(page, 'Annotate');
  await page.getByRole('button', { name: 'K1' }).click();
  await expectSuggestionsReady(page);
  await expect(codeRows(page)).toHaveText([/F32\.2.*“severe depression”/, /J18\.9.*Negated/]);
  await expect(caseText(page).locator('[data-name="F32.2?"]')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'a', 'x');
  await expect(codeRows(page)).toHaveText([/Confirmed/, /Rejected/]);
  await press(page, 'Control+z');
  await expect(codeRows(page)).toHaveText([/Confirmed/, /Negated/]);

  await sweep(page, 'jitters');
  await expect(cursor(page)).toContainText('“jitters”');
  await press(page, '/');
  await page.keyboard.type('anxi');
  await expect(page.getByRole('option', { name: 'F41.9 Anxiety' })).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Enter');
  await expect(standing(page)).toHaveText('2 confirmed');
  await press(page, 'Shift+D');
  await expect(openCase(page)).toHaveText('K2');
  await expect(codeRows(page).first()).toHaveText(/F41\.9.*“jitters”/);
  await page.getByRole('button', { name: 'K4' }).click();
  await expect(page.getByText('This case has no text, so nothing can be suggested')).toBeVisible();

  await goTo(page, 'Review', 'ICD-10 codes');
  await page.getByRole('tab', { name: 'Worklist' }).click();
  await button(page, 'Suggest codes for 1 case').click();
  await expect(page.getByRole('heading', { name: 'Case K2' })).toBeVisible();
  await expect(codeRows(page).first()).toHaveText(/F41\.9/);
  await expectAccessible(page);
  await page.getByRole('region', { name: 'Open case' }).focus();
  await press(page, 'a');
  await expect(standing(page)).toHaveText('1 confirmed');
  await press(page, '1');
  await expect(page.getByRole('status', { name: 'Progress' })).toContainText('3 of 4 cases coded');

  await button(page, 'Export codes…').click();
  const table = (await finishExport(page, /commas/)).buffer.toString();
  expect(table).toContain('K1,Finished,F32.2; F41.9,');
  expect(table).toContain('K4,Not begun,,');
  await button(page, 'Export codes…').click();
  const lines = (await finishExport(page, /JSONL/)).buffer.toString().trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).codes)).toEqual([
    ['F32.2', 'F41.9'],
    ['F41.9'],
    ['J18.9'],
  ]);
});

test('the demo is measured, and its codes serve Models and Trends', async ({ page }) => {
  await openCodingDemo(page);
  await page.getByRole('tab', { name: 'Accuracy' }).click();
  await button(page, 'Measure').click();
  await expect(page.getByRole('status', { name: 'Summary' })).toContainText(
    'In 160 cases that it had not learned from',
  );
  await expect(page.getByRole('row', { name: /^Three characters/ })).toContainText(/\d+% \(\d+/);
  await expectAccessible(page);

  await goTo(page, 'Models');
  await page.getByRole('checkbox', { name: 'ICD-10 codes' }).check();
  await page.getByRole('checkbox', { name: 'Words' }).uncheck();
  await expect(page.getByText('160 cases in use; left out: 80 not yet coded.')).toBeVisible();
  await button(page, /^Train$/).click();
  await expect(page.getByText(/in \d+ of 160 cases/).first()).toBeVisible({ timeout: 60_000 });

  await goTo(page, 'Trends');
  await page.getByLabel('Watch', { exact: true }).selectOption('ICD-10 codes, three characters');
  await expect(page.getByRole('status', { name: 'Summary' })).toContainText('160 coded cases');
  await expect(page.getByRole('table', { name: 'Watched' })).toContainText('F32');
});

test('K switches the desk between codes and tags', async ({ page }) => {
  await openCodingDemo(page);
  await goTo(page, 'Annotate');
  await expect(codeRows(page).first()).toBeVisible();
  await press(page, 'k');
  await expect(page.getByRole('table', { name: 'Tags in this case' })).toBeVisible();
  await press(page, 'k', '?');
  await expect(page.getByRole('dialog')).toContainText('Accept, reject or skip the code');
  await expect(page.getByRole('heading', { name: 'Keys' })).toBeInViewport();
});

test('coded cases come in from JSONL, and never into the demo', async ({ page }) => {
  await openCodingDemo(page);
  await page.getByRole('tab', { name: 'Dictionary' }).click();
  const line = { id: 'J1', text: 'She has asthma.', codes: ['J45.9'], label: [[8, 14, 'J45.9']] };
  await giveFile(page, 'Import coded JSONL…', file('coded.jsonl', JSON.stringify(line)));
  await createProject(page, { withoutDemo: true });
  await expect(page.getByRole('dialog')).toContainText('1 case is new');
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await page.getByRole('tab', { name: 'Worklist' }).click();
  await page.getByRole('radio', { name: 'Finished (1)' }).check();
  await expect(codeRows(page).first()).toHaveText(/J45\.9.*Confirmed.*“asthma”/);
});
