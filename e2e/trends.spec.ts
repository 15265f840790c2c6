import { finishExport } from './support/downloads.ts';
import { importFile } from './support/import.ts';
import { train } from './support/models.ts';
import { classify, keepModel } from './support/review.ts';
import { expect, expectAccessible, goTo, openDemo, test } from './support/test.ts';

const TEXTS = {
  Fall: 'slipped on the ward floor and broke a wrist',
  Dose: 'was given twice the prescribed lithium',
  Delay: 'waited months before the referral was read',
};

/** Sixty claims a year. The new ones have no label, and most of them are falls. */
function claims(years: number[], isNew: boolean) {
  const rows = years.flatMap((year) =>
    Array.from({ length: 60 }, (_, index) => {
      const injury =
        isNew && index % 6 > 0 ? 'Fall' : Object.keys(TEXTS)[(index + Math.floor(index / 6)) % 3];
      const date = `${year}-${String(Math.floor(index / 5) + 1).padStart(2, '0')}-${index % 2 ? 27 : '03'}`;
      const text = `In claim ${year * 100 + index} the patient ${TEXTS[injury]} and asks for compensation.`;
      return [`K${year}-${index}`, text, date, ...(isNew ? [] : [injury])].join(',');
    }),
  );
  const header = `id,text,date${isNew ? '' : ',label'}`;
  return { name: 'claims.csv', buffer: Buffer.from([header, ...rows].join('\n')) };
}

const summary = (page) => page.getByRole('status', { name: 'Summary' });

test('newly imported cases reach a trend chart, with predicted kept apart from confirmed', async ({
  page,
}) => {
  await importFile(page, claims([2016, 2017, 2018, 2019, 2020], false));
  await goTo(page, 'Models');
  await train(page, 'Logistic regression');
  await keepModel(page);
  await goTo(page, 'Cases');
  await importFile(page, claims([2021], true));
  await goTo(page, 'Review');
  await classify(page, 60);

  await goTo(page, 'Trends');
  await expect(summary(page)).toContainText('300 confirmed labels and 60 predictions corrected');
  await page.getByRole('table', { name: 'Watched' }).getByRole('button', { name: 'Fall' }).click();
  await page.getByText('Advanced').click();
  await page.getByLabel('Period', { exact: true }).selectOption('year');
  await expect(page.getByRole('list', { name: 'Signals' })).toContainText(
    /“Fall” was unusually common in 2021: an estimated 5\d of 60 cases/,
  );
  await expect(page.getByRole('img', { name: 'Share of cases by year' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText(
    'Predicted, not confirmed',
  );
  await expectAccessible(page);

  await page.getByRole('button', { name: /^Export the chart/ }).click();
  await page.getByRole('menuitem', { name: 'Export as SVG' }).click();
  expect((await finishExport(page)).buffer.toString()).toContain('2021*');
  await page.getByRole('button', { name: 'Export all…' }).click();
  expect((await finishExport(page, /commas/)).buffer.toString()).toMatch(/^Fall,2021,0,0,5\d,/m);

  await page.getByLabel('Signals on confirmed labels only').check();
  await expect(summary(page)).toContainText('No signal');
  await expect(summary(page)).toContainText('60 with only a prediction');
});

test('the demo’s phrase groups show as counts', async ({ page }) => {
  await openDemo(page, 'Trends');
  await page.getByLabel('Watch', { exact: true }).selectOption({ label: 'Phrase groups' });
  await page.getByRole('radiogroup', { name: 'Measure' }).getByText('Counts').click();
  await expect(summary(page)).toContainText('35 groups');
  await expect(page.getByRole('img', { name: /^Number of cases by/ })).toBeVisible();
  await expectAccessible(page);
});
