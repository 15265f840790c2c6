import { dataFile } from '../bench/support/programs.ts';
import { importFile } from './support/import.ts';
import { expect, goTo, test } from './support/test.ts';

test('the stroke trial is screened as the importer guesses it', async ({ page }) => {
  test.slow();
  await importFile(page, dataFile('stroke-trial/patients.csv'));
  await goTo(page, 'Review', 'Screening');
  await page.getByLabel('Outcome').selectOption({ label: 'ID14' });
  await page.getByRole('button', { name: 'Use these' }).click();
  await page.getByLabel('HOSPNUM').click();
  await expect(page.getByText('19,435 cases in use.')).toBeVisible();
  await page.getByRole('button', { name: 'Run screening' }).click();
  await expect(page.getByRole('status', { name: 'Summary' })).toContainText('1993–1996', {
    timeout: 300_000,
  });
  await page.getByText('Year by year', { exact: true }).click();
  const row = page
    .getByRole('table', { name: /^All tested years/ })
    .getByRole('row', { name: /^Blend/ });
  const [auc, calibrationIndex] = (await row.innerText()).match(/0\.\d{3}(?= \()/g).map(Number);
  expect(auc).toBeGreaterThanOrEqual(0.8);
  expect(calibrationIndex).toBeLessThanOrEqual(0.02);
});
