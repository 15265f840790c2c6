import Papa from 'papaparse';
import { finishExport } from './support/downloads.ts';
import { train } from './support/models.ts';
import { expectSaved } from './support/project.ts';
import { classify, keepModel } from './support/review.ts';
import { expect, expectAccessible, goTo, openDemo, test } from './support/test.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name }).click();
const answers = (page) => page.getByRole('group', { name: 'Answers' }).getByRole('button');
const labelled = (page, count) => page.getByRole('radio', { name: `Labelled (${count})` });
const openCase = (page) => page.getByRole('heading', { name: /^Case / });

async function mergeGroups(page) {
  await goTo(page, 'Codebook');
  await page
    .getByRole('table', { name: 'Groups' })
    .getByRole('button', { name: 'Behaviour' })
    .click();
  await button(page, 'Merge…').click();
  await page.getByRole('dialog').getByRole('combobox').fill('Intoxicants');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Undo: Merge groups' })).toBeVisible();
}

test('a kept model outlives a codebook change and a reload, and is reviewed and checked blind', async ({
  page,
}) => {
  await openDemo(page, 'Review');
  await expect(page.getByText('No model is kept yet')).toBeVisible();
  await button(page, 'Go to Models').click();
  await train(page, 'Random forest');
  await keepModel(page);
  await expect(page.getByRole('status', { name: 'Held-out accuracy' })).toContainText(
    /right in \d+ of \d+ cases, \d+% \(95% interval .*always guessing/,
  );
  await mergeGroups(page);
  await expectSaved(page);
  await page.reload();
  await goTo(page, 'Review');
  await classify(page, 24);
  await expect(page.getByRole('list', { name: 'Reasons' })).toBeVisible();
  await expect(
    page.getByRole('table', { name: 'Worklist' }).getByText('Blind').first(),
  ).toBeVisible();
  await expect(labelled(page, 0)).toBeAttached();
  await expectAccessible(page);

  const first = await openCase(page).innerText();
  await page.getByRole('region', { name: 'Open case' }).press('Enter');
  await expect(openCase(page)).not.toHaveText(first);
  const second = await openCase(page).innerText();
  await page.keyboard.press('2');
  await expect(openCase(page)).not.toHaveText(second);
  await answers(page).first().click();
  await expect(labelled(page, 3)).toBeAttached();
  await page.getByRole('button', { name: 'Undo: Label a case' }).click();
  await expect(labelled(page, 2)).toBeAttached();

  await button(page, 'Export predictions…').click();
  const { buffer } = await finishExport(page, /commas/);
  const rows = Papa.parse<Record<string, string>>(buffer.toString(), {
    header: true,
    skipEmptyLines: true,
  }).data;
  const blind = rows.filter(({ Status }) => Status.startsWith('Blind'));
  expect(rows).toHaveLength(24);
  expect(rows.filter((row) => row['Confirmed label'])).toHaveLength(2);
  expect(new Set(blind.map(({ Prediction }) => Prediction))).toEqual(new Set(['']));

  await tab(page, 'Blind check');
  for (let left = blind.length; left > 0; left--) {
    await expect(page.getByText(`1 of ${left}`, { exact: true })).toBeVisible();
    await expect(answers(page).filter({ hasText: '%' })).toHaveCount(0);
    await answers(page).first().click();
  }
  await expect(page.getByRole('status', { name: 'Blind check' })).toContainText(
    new RegExp(`right in \\d of ${blind.length} cases, \\d+% \\(95% interval .*always guessing`),
  );
  await expect(page.getByRole('table', { name: 'Blind check, new cases' })).toBeVisible();
  await expectAccessible(page);
});

test('a locked test set refuses a model that learned from it, and counts each look', async ({
  page,
}) => {
  async function score() {
    await button(page, 'Score this model…').click();
    await button(page, 'Score').click();
  }
  await openDemo(page, 'Models');
  await train(page, 'Random forest');
  await keepModel(page);
  await tab(page, 'Locked test set');
  await button(page, 'Lock a test set').click();
  await expect(page.getByText(/6\d cases are locked away/)).toBeVisible();
  await score();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('learned from');
  await button(page, 'Cancel').click();

  await goTo(page, 'Models');
  await expect(page.getByText('Out of date').first()).toBeVisible();
  await button(page, 'Train').click();
  await expect(page.getByRole('status', { name: 'Summary' })).toContainText(/of 24\d cases/, {
    timeout: 120_000,
  });
  await keepModel(page);
  await tab(page, 'Locked test set');
  await score();
  await expect(page.getByRole('status', { name: 'Test result' })).toContainText(/of 6\d cases/);
  await score();
  await expect(page.getByText('have been looked at 2 times')).toBeVisible();
  await expectAccessible(page);
});
