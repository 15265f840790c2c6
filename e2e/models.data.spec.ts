import { dataFile } from '../bench/support/programs.ts';
import { chooseFiles, confirmImport } from './support/import.ts';
import { expectCommandAgrees, matrixCell, summary, tab, train } from './support/models.ts';
import { expect, goTo, test } from './support/test.ts';

test('a forest learns the roles of real sentences from their words', async ({ page }) => {
  test.slow();
  await chooseFiles(page, dataFile('ptsd-claims/sentences.csv'));
  await page.getByLabel('Keep every row as its own case').check();
  await confirmImport(page);
  await goTo(page, 'Models');
  await expect(page.getByLabel('Words')).toBeChecked();
  await train(page, 'Random forest');
  const [right, cases] = (await summary(page).innerText())
    .match(/([\d,]+) of ([\d,]+) cases/)!
    .slice(1)
    .map((count) => Number(count.replaceAll(',', '')));
  await expect(page.getByText('left out: 11 without text')).toBeVisible();
  expect(cases).toBe(8818 - 11);
  expect(right / cases).toBeGreaterThan(0.75);

  await matrixCell(page, 1).click();
  await page.getByRole('table', { name: 'Cases' }).getByRole('button').first().click();
  await expect(page.getByRole('region', { name: 'Case text' })).not.toBeEmpty();
  await page.keyboard.press('Escape');
  await tab(page, 'Methods');
  await expect(page.getByText('Cases of one unit')).toBeVisible();
  await expectCommandAgrees(page);
});
