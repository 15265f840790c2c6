import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { importFile } from './support/import.ts';
import {
  exported,
  expectCommandAgrees,
  matrixCell,
  summary,
  tab,
  train,
} from './support/models.ts';
import { expectSaved, unlockProject } from './support/project.ts';
import { expect, expectAccessible, goTo, openDemo, test } from './support/test.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function openModelsOn(page: Page, rows: string[]) {
  await importFile(page, { name: 'cases.csv', buffer: Buffer.from(rows.join('\n')) });
  await goTo(page, 'Models');
}

test('from the demo to a confusion matrix, a corrected label and a new run', async ({ page }) => {
  await openDemo(page, 'Models');
  await train(page);
  await expect(summary(page)).toHaveText(
    /^The model recognises “Injury class” correctly in \d+ of 308 cases, \d+% \(95% interval \d+–\d+%\); always guessing “.+” gives 28%\.$/,
  );
  await expect(page.getByText('evidence of nothing')).toBeVisible();
  const counts = (
    await page.getByRole('table', { name: 'Confusion matrix' }).getByRole('button').allInnerTexts()
  ).map(Number);
  const right = counts.filter((_, cell) => cell % 7 === 0).reduce((a, b) => a + b);
  expect(counts.reduce((a, b) => a + b)).toBe(308);
  await expect(summary(page)).toContainText(`${right} of 308`);

  const mistaken = counts.findIndex((count, cell) => count > 0 && cell % 7 !== 0);
  const [truth, predicted] = [Math.floor(mistaken / 6), mistaken % 6];
  await matrixCell(page, 0).focus();
  for (let step = 0; step < truth; step++) await page.keyboard.press('ArrowDown');
  for (let step = 0; step < predicted; step++) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  const cases = page.getByRole('table', { name: 'Cases' });
  await expect(cases).toHaveAttribute('aria-rowcount', String(counts[mistaken] + 1));
  await expectAccessible(page);

  await cases.getByRole('button').first().click();
  const dialog = page.getByRole('dialog', { name: /^Case / });
  const strongest = dialog.getByRole('list', { name: 'Reasons' }).locator('span').first();
  await expect(
    dialog.locator(`[data-name="${await strongest.innerText()}"]`).first(),
  ).toBeVisible();
  await dialog.getByRole('radio', { name: 'What mattered' }).check();
  await expect(dialog.locator('[data-kind=weight]').first()).toBeAttached();
  await expectAccessible(page);
  await dialog.getByLabel('Label').selectOption({ index: predicted });
  await expect(dialog).toContainText('Train again to count the change');
  await dialog.getByRole('button', { name: 'Close' }).click();

  await expect(cases).toContainText('Label changed');
  await expect(page.getByText('Out of date')).toBeVisible();
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByText('Out of date')).toBeHidden();
  await page.getByRole('button', { name: /^Redo/ }).click();
  await button(page, 'Train again').click();
  await expect(
    page.getByText('1 label was given or changed after a prediction was seen'),
  ).toBeVisible();
  await expect(page.getByText('Out of date')).toBeHidden();
});

test('every part of a result shows, and goes into a report that stands alone', async ({ page }) => {
  await openDemo(page, 'Models');
  await page.getByLabel('What to predict').selectOption('Decision');
  await train(page, 'Nearest neighbours');
  await expect(summary(page)).toContainText(/recognises \d+ of 36 “Accepted” cases/);

  await tab(page, 'Cut-off');
  await page.getByRole('slider').press('Home');
  await expect(page.getByRole('status', { name: 'At this cut-off' })).toHaveText(
    'Finds 36 of 36, with 272 false alarms.',
  );
  await expectAccessible(page);
  for (const [name, chart] of [
    ['What matters', 'What matters overall'],
    ['Learning curve', 'Learning curve'],
    ['Neighbours', 'Number of neighbours'],
    ['Curves', 'ROC curves'],
  ]) {
    await tab(page, name);
    const shown = page.getByRole('region', { name: chart }).getByRole('img').first();
    // On a busy machine the run was slow enough for this to wait until asked.
    await expect(shown.or(button(page, 'Work it out'))).toBeVisible();
    if (!(await shown.isVisible())) await button(page, 'Work it out').click();
    await expect(shown).toBeVisible();
  }
  await expectAccessible(page);

  for (const [type, opening] of [
    ['SVG', '<svg'],
    ['PNG', '\x89PNG'],
  ]) {
    await button(page, 'Export the chart: ROC curves').click();
    await page.getByRole('menuitem', { name: `Export as ${type}` }).click();
    const image = await readFile(await exported(page), 'latin1');
    expect(image.slice(0, 4)).toBe(opening);
    expect(image).not.toContain('var(--');
  }

  await tab(page, 'Disputed labels');
  const excerpt = await page
    .getByRole('table', { name: 'Cases' })
    .locator('td:last-child')
    .first()
    .innerText();
  const opening = excerpt.trim().slice(0, 40);
  const sentence = await summary(page).innerText();
  for (const withText of [false, true]) {
    await button(page, 'Report…').click();
    const path = await exported(page, withText ? /disputed/ : /Without/);
    expect(await readFile(path, 'utf8')).not.toMatch(/<script|href=|src="(?!data:)/);
    const report = await page.context().browser()!.newPage();
    await report.goto(pathToFileURL(path).href);
    const text = (await report.locator('main').innerText()).replaceAll(/\s+/g, ' ');
    for (const part of [
      sentence,
      'Synthetic, model-labelled',
      'Case flow',
      'stratified 5-fold',
      'The seed was 1',
      'TRIPOD+AI',
    ])
      expect(text).toContain(part);
    expect(text.includes(opening)).toBe(withText);
    expect(
      await report
        .locator('img')
        .evaluateAll((images) => images.map((image) => (image as HTMLImageElement).naturalWidth)),
    ).toEqual(Array(5).fill(720));
    await report.close();
  }
});

test('an exported plan gives the page’s figures on the command line', async ({ page }) => {
  await openDemo(page, 'Models');
  await page.getByLabel('Words').check();
  await page.getByLabel('Fields').check();
  await button(page, 'Advanced').click();
  await page.getByLabel('Balance').selectOption('SMOTE');
  await page.getByLabel('Repeats').selectOption('1');
  await page.getByLabel('Count denied phrases apart').check();
  await expectAccessible(page);
  await train(page, 'Random forest');
  await expectCommandAgrees(page);
});

test('a long training says how long it will take, and can be cancelled', async ({ page }) => {
  await openDemo(page, 'Models');
  await page.getByLabel('Model', { exact: true }).selectOption('ml-random-forest');
  await button(page, 'Train').click();
  await expect(page.getByText(/This will take roughly \d+ (second|minute|hour)/)).toBeVisible();
  await button(page, 'Start anyway').click();
  await expect(page.getByRole('progressbar', { name: 'Training' })).toBeVisible();
  await goTo(page, 'Cases');
  await expect(page.getByRole('table')).toBeVisible();
  await goTo(page, 'Models');
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByText('Press Train')).toBeVisible();
  await train(page, 'Gaussian naive Bayes');
  await expect(summary(page)).toContainText('of 308 cases');
});

test('a purge ends the training that was learning from the case', async ({ page }) => {
  await openDemo(page, 'Models');
  await page.getByLabel('Model', { exact: true }).selectOption('ml-random-forest');
  await button(page, 'Train').click();
  await button(page, 'Start anyway').click();
  await expect(page.getByRole('progressbar', { name: 'Training' })).toBeVisible();
  await goTo(page, 'Cases');
  await page.getByRole('row').nth(1).getByRole('checkbox').check();
  await button(page, 'Purge…').click();
  await button(page, 'Purge for good').click();
  await expect(page.getByText('Purged 1 case.')).toBeVisible();
  await goTo(page, 'Models');
  await expect(page.getByText('Press Train')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
});

test('the study’s table fills a leaderboard, in which two runs can be paired', async ({ page }) => {
  test.slow();
  await openDemo(page, 'Models');
  await button(page, 'Compare methods').click();
  await expect(page.getByRole('status', { name: 'Runs compared' })).toContainText(
    '38 runs compared',
    { timeout: 480_000 },
  );
  await expect(page.getByText(/Always guessing .*Accuracy 28%/)).toBeVisible();
  const board = page.getByRole('table', { name: 'Leaderboard' });
  await board.getByRole('button', { name: 'Accuracy', exact: true }).click();
  const accuracies = (await board.locator('td:nth-child(5)').allInnerTexts()).map(parseFloat);
  expect(accuracies.length).toBeGreaterThan(10);
  expect(accuracies).toEqual(accuracies.toSorted((a, b) => b - a));
  await expectAccessible(page);

  for (const row of [1, 2]) await board.getByRole('checkbox').nth(row).check();
  await button(page, 'Show side by side').click();
  await expect(page.getByRole('dialog')).toContainText(
    /Only A is right in \d+ cases?, and only B in \d+/,
  );
  await button(page, 'Close').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('status', { name: 'Runs compared' })).toContainText(
    '36 runs compared',
  );
});

test('the published protocol shows only beside ours and its shuffled control', async ({ page }) => {
  await openDemo(page, 'Models');
  await page.getByLabel('What to predict').selectOption('Decision');
  await page.getByRole('radio', { name: 'Published protocol' }).check();
  await button(page, 'Run all three').click();
  const rows = page.getByRole('table', { name: /published protocol/ }).locator('tbody tr');
  await expect(rows).toHaveText([/^Ours.*3080/, /balanced first544236/, /shuffled labels544236/], {
    timeout: 120_000,
  });
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Leaderboard' }).check();
  await expect(page.getByText('No runs yet')).toBeVisible();
});

test('a single class is refused, with the remedy', async ({ page }) => {
  const rows = Array.from(
    { length: 12 },
    (_, row) => `c${row},The patient fell on day ${row} of the stay,Declined`,
  );
  await openModelsOn(page, ['id,text,label', ...rows]);
  await button(page, 'Train').click();
  await expect(page.getByRole('alert')).toContainText(
    'is “Declined”. A model needs two classes or more',
  );
  await expect(button(page, 'Train')).toBeEnabled();
});

test('a word that gives the answer away is named and can be left out; runs are saved', async ({
  page,
}) => {
  const rows = Array.from({ length: 40 }, (_, row) => {
    const isPaid = row % 2 === 0;
    return `c${row},The patient fell on day ${row} of the stay${isPaid ? ' compensation' : ''} and was seen,${isPaid ? '<b>Accepted</b>' : 'Declined'}`;
  });
  await openModelsOn(page, ['id,text,label', ...rows]);
  await train(page, 'Multinomial naive Bayes');
  await expect(summary(page)).toContainText('recognises “label” correctly in 40 of 40 cases');
  await button(page, 'Yes, before').click();
  await expect(summary(page)).toContainText('predicts “label”');
  await expect(
    page.getByText('“compensation” alone picks out 20 of the 20 cases of “<b>Accepted</b>”'),
  ).toBeVisible();
  await button(page, 'Train without it').click();
  await expect(page.getByText('not clearly better than guessing')).toBeVisible();

  const sentence = await summary(page).innerText();
  await expectSaved(page);
  await page.reload();
  await unlockProject(page);
  await goTo(page, 'Models');
  await expect(summary(page)).toHaveText(sentence);
  await expect(page.getByText('Out of date')).toBeHidden();
});
