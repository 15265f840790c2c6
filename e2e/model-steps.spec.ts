import { importFile } from './support/import.ts';
import { expectCommandAgrees, tab, train } from './support/models.ts';
import { expect, expectAccessible, goTo, test } from './support/test.ts';

const ROWS = Array.from({ length: 600 }, (_, row) => {
  const delay = ((row * 37) % 101) ** 2 / 50;
  const pressure = row % 9 === 0 ? '' : 80 + 20 * (row % 3) + (row % 13);
  const label = delay > 130 && row % 4 > 0 ? 'Avoidable' : 'Sound';
  return `c${row},${label},${delay},${pressure},${['low', 'middle', 'high'][row % 3]}`;
});

test('steps for rare events are named in the methods, and the command line repeats them', async ({
  page,
}) => {
  const buffer = Buffer.from(['id,label,delay,pressure,band', ...ROWS].join('\n'));
  await importFile(page, { name: 'registry.csv', buffer });
  await goTo(page, 'Models');
  await page.getByLabel('Model', { exact: true }).selectOption('logistic');
  await page.getByRole('button', { name: 'Advanced', exact: true }).click();
  await page.getByLabel('Validation').selectOption('85/15 split');
  await page.getByLabel('Balance').selectOption('ADASYN');
  await page.getByLabel('Share of the rarer class to find').selectOption('95%');
  await page.getByLabel('Keep the strongest predictors').selectOption('50%');
  await page.getByLabel('Even out skewed numbers').check();
  await page.getByLabel('Drop nearly constant predictors').check();
  await page.getByLabel('Fill a missing number by category').selectOption('pressure');
  await page.getByLabel('With the mean of cases that share').selectOption('band');
  await page.getByLabel('Search for settings').selectOption('10 trials');
  await expectAccessible(page);
  await train(page);
  await expectCommandAgrees(page);
  await tab(page, 'Methods');
  await expect(page.getByRole('tabpanel')).toContainText(
    /category of “band”.+50% of columns.+Yeo-Johnson.+Bayesian search of 10 trials.+ADASYN.+95% of their cases of “Avoidable”.+stratified 15%/s,
  );
});
