/** A newcomer's way to a first confusion matrix: how short it is, and that it needs no mouse. */
import { press } from './support/annotate.ts';
import { finishExport } from './support/downloads.ts';
import { chooseFiles, confirmImport } from './support/import.ts';
import { summary, train } from './support/models.ts';
import { PASSPHRASE } from './support/project.ts';
import { expect, goTo, test } from './support/test.ts';

const MOST_TABS = 60;

const button = (page, name) => page.getByRole('button', { name, exact: true });
const matrix = (page) => page.getByRole('table', { name: 'Confusion matrix' });

function spreadsheet(header, row) {
  const rows = Array.from({ length: 30 }, (_, index) => row(index, index % 2 === 0));
  const buffer = Buffer.from([header, ...rows].join('\r\n'));
  return { name: 'claims.csv', mimeType: 'text/csv', buffer };
}

const LABELLED = spreadsheet(
  'id,statement,injury',
  (index, isFall) =>
    `K${index},Claim ${index} says that the patient ${isFall ? 'fell on the ward' : 'got a wrong dose'} at night.,${isFall ? 'Fall' : 'Drug'}`,
);

/** Counts presses of the mouse from now on, as the page sees them. */
async function countClicks(page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const counted = { clicks: 0 };
    addEventListener('pointerdown', () => counted.clicks++, { capture: true });
    return counted;
  });
  return () => counter.evaluate(({ clicks }) => clicks);
}

async function typePassphrase(page) {
  await expect(page.getByLabel('Passphrase', { exact: true })).toBeFocused();
  await page.keyboard.type(PASSPHRASE);
  await press(page, 'Tab');
  await page.keyboard.type(PASSPHRASE);
}

test('three clicks lead from the demo to a whole confusion matrix', async ({ page }) => {
  const clicks = await countClicks(page);
  for (const name of ['Open the demo', 'Models', 'Train']) await button(page, name).click();
  await expect(summary(page)).toBeVisible({ timeout: test.info().timeout });
  await expect(matrix(page)).toBeInViewport({ ratio: 1 });
  expect(await page.getByRole('main').evaluate((main) => main.scrollTop)).toBe(0);
  expect(await clicks()).toBe(3);
});

test('eight clicks lead there from a labelled spreadsheet', async ({ page }) => {
  const clicks = await countClicks(page);
  await button(page, 'Import a file').click();
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Choose files').click();
  await (await choosing).setFiles(LABELLED);
  const inTheChooser = 1;
  await button(page, 'Import 30 cases').click();
  await typePassphrase(page);
  for (const name of ['Create project', 'I have written it down']) await button(page, name).click();
  await expect(page.getByText('Imported 30 cases.')).toBeVisible();
  for (const name of ['Models', 'Train']) await button(page, name).click();
  await expect(summary(page)).toContainText('30 of 30');
  await expect(matrix(page)).toBeInViewport({ ratio: 1 });
  expect((await clicks()) + inTheChooser).toBe(8);
});

test('a spreadsheet with no evident label is asked what to predict', async ({ page }) => {
  await chooseFiles(
    page,
    spreadsheet(
      'id,age,ID14',
      (index, died) => `P${index},${(died ? 65 : 20) + index},${Number(died)}`,
    ),
  );
  await page.getByLabel('What to predict').selectOption('ID14');
  await expect(page.getByText('30 labels in the new set “ID14”')).toBeVisible();
  await confirmImport(page);
  await goTo(page, 'Models');
  await train(page);
  await expect(summary(page)).toContainText('“ID14” correctly in 30 of 30');
});

async function tabTo(page, target) {
  await expect(target).toBeEnabled();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await target.evaluate((element) => element.matches(':focus'))) break;
    await press(page, 'Tab');
  }
  await expect(target).toBeFocused();
}

test('the main job needs no mouse', async ({ page }) => {
  const clicks = await countClicks(page);
  async function enter(...names) {
    for (const name of names) {
      await tabTo(page, button(page, name));
      await press(page, 'Enter');
    }
  }
  const choosing = page.waitForEvent('filechooser');
  await enter('Import a file', 'Choose files');
  await (await choosing).setFiles(LABELLED);
  await enter('Import 30 cases');
  await typePassphrase(page);
  await press(page, 'Enter');
  await enter('I have written it down', 'K1');

  await expect(page.getByRole('region', { name: 'Case text' })).toBeFocused();
  await press(page, 'ArrowRight', 'i');
  await expect(page.getByRole('table', { name: 'Tags in this case' })).toContainText('Claim');

  await enter('Models', 'Train');
  await expect(page.getByRole('region', { name: 'Result' })).toBeFocused();
  await tabTo(page, matrix(page).getByRole('button').first());
  await press(page, 'ArrowDown', 'ArrowRight', 'Enter');
  await tabTo(page, page.getByRole('button', { name: /^K\d+$/ }).first());
  await press(page, 'Enter');
  await expect(page.getByRole('dialog', { name: /^Case K/ })).toContainText('fell on the ward');
  await press(page, 'Escape');

  await enter('Report…');
  const arriving = page.waitForEvent('download');
  await enter('Export');
  expect((await arriving).suggestedFilename()).toBe('report.html');
  await enter('Keep this model…', 'Keep');
  await expect(page.getByText('The model is kept.')).toBeVisible();
  expect(await clicks()).toBe(0);
});

test('the confusion matrix exports as a figure and as a table', async ({ page }) => {
  await chooseFiles(
    page,
    spreadsheet(
      'id,age,class',
      (index, isOld) => `P${index},${(isOld ? 65 : 20) + index},${isOld ? '<old>' : 'young'}`,
    ),
  );
  await confirmImport(page);
  await goTo(page, 'Models');
  await train(page);
  async function exported(as, format?) {
    await button(page, 'Export the confusion matrix').click();
    await page.getByRole('menuitem', { name: `Export as ${as}` }).click();
    return (await finishExport(page, format)).buffer;
  }
  const svg = String(await exported('SVG'));
  expect(svg).toContain('&lt;old&gt;');
  expect(svg).not.toContain('var(');
  expect(svg.match(/(?<=>)\d+(?=<\/text>)/g)).toEqual(['15', '0', '0', '15']);
  expect(String((await exported('PNG')).subarray(1, 4))).toBe('PNG');
  expect(String(await exported('a table', /commas/))).toContain('young,0,15');
});
