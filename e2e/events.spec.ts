import { demoTables } from '../src/analyses/events/demo-tables.ts';
import { writeCsv } from '../src/formats/export/csv.ts';
import { finishExport } from './support/downloads.ts';
import { importLinkedTables } from './support/linked.ts';
import { expectSaved, unlockProject } from './support/project.ts';
import { expect, expectAccessible, goTo, openDemo, test } from './support/test.ts';

const wardFiles = () =>
  Promise.all(
    demoTables(300, 7).map(async ({ name, table }) => ({
      name: `${name}.csv`,
      buffer: Buffer.from(await writeCsv(table, 'comma').arrayBuffer()),
    })),
  );

const choose = (page, group, name) =>
  page.getByRole('radiogroup', { name: group }).getByText(name).click();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const cohort = (page) => page.getByRole('status', { name: 'Cohort' });
const daysOf = async (page) =>
  Number((await cohort(page).innerText()).split(' ')[0].replace(',', ''));

async function train(page) {
  await press(page, 'Train');
  await press(page, 'Cancel');
  await press(page, 'Train');
  await expect(page.getByRole('status', { name: 'Result' })).toContainText(/^Alerts on/, {
    timeout: 120_000,
  });
}

test('ward tables go from import to a worklist with reasons, which outlasts a reload', async ({
  page,
}) => {
  test.slow();
  await importLinkedTables(page, await wardFiles());
  await goTo(page, 'Models', 'Event windows');
  await expect(cohort(page)).toContainText('an outcome follows within 48 hours');
  const account = page.getByRole('region', { name: 'What became of each row' });
  for (const finding of [
    'Discharge before admission',
    'not among the patients',
    'Out of order',
    'No date',
  ])
    await expect(account).toContainText(finding);
  await expectAccessible(page);
  const days = await daysOf(page);

  await choose(page, 'Step', 'Patient-days');
  await press(page, 'Export');
  const lines = (await finishExport(page, /commas/)).buffer.toString().trim().split('\r\n');
  expect(lines).toHaveLength(days + 1);
  expect(lines[0]).toContain('Scores · Agitation: mean, 7 days');

  await train(page);
  await expect(page.getByRole('table', { name: 'Models' }).getByRole('row')).toHaveCount(6);
  for (const [view, shown] of [
    ['Curves', 'Precision-recall curves'],
    ['Subgroups', 'AUROC by day of stay'],
    ['Time to event', 'Sensitivity by time to the outcome'],
    ['What matters', 'What matters most'],
  ]) {
    await choose(page, 'View', view);
    await expect(page.getByRole('heading', { name: shown })).toBeVisible();
  }
  await expectAccessible(page);
  await press(page, 'Report');
  const report = (await finishExport(page)).buffer.toString();
  expect(report).toContain('What each rule removed');
  expect(decodeURIComponent(report.replaceAll(/%(?![\dA-F]{2})/g, ''))).not.toMatch(
    /P0\d{3}|Notes:/,
  );

  await choose(page, 'Step', 'Worklist');
  await expect(page.getByText('The look-ahead is still open.')).toBeVisible();
  await choose(page, 'Days', 'Held-out alerts');
  await expect(page.getByRole('heading', { name: /^Alert: score/ })).toBeVisible();
  await expect(page.getByText(/held-out days that scored most alike/)).toBeVisible();
  await expect(page.getByRole('table', { name: 'Events' })).toContainText('Yes:');
  await expectAccessible(page);
  const reasons = await page.getByRole('list', { name: 'Reasons' }).innerText();
  await page.getByRole('button', { name: 'Cause for concern', exact: true }).click();
  await expect(page.getByText(/^2 of \d+$/)).toBeVisible();

  await expectSaved(page);
  await page.reload();
  await unlockProject(page);
  await press(page, 'Previous (P)');
  await expect(
    page.getByRole('button', { name: 'Cause for concern', exact: true }),
  ).toHaveAttribute('aria-pressed', 'true');
  expect(await page.getByRole('list', { name: 'Reasons' }).innerText()).toBe(reasons);
});

test('the demo’s definition can be changed and undone, and a day opens its timeline', async ({
  page,
}) => {
  await openDemo(page);
  await goTo(page, 'Models', 'Event windows');
  await press(page, 'Open the ward demo');
  await expect(cohort(page)).toContainText('patient-days');
  const before = await cohort(page).innerText();

  await page.getByLabel('Stay limit, days').fill('3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'What each rule removed' })).toContainText(
    'Past day 3',
  );
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByLabel('Stay limit, days')).toHaveValue('60');
  await expect(cohort(page)).toHaveText(before, { useInnerText: true });

  await press(page, 'Use the paper’s protocol');
  await expect(page.getByRole('checkbox', { name: '730' })).toBeChecked();
  await press(page, 'Export the definition');
  expect(JSON.parse((await finishExport(page)).buffer.toString())).toMatchObject({
    stays: { table: 'Admissions' },
    model: { validation: 'hold-out' },
  });

  await choose(page, 'Step', 'Patient-days');
  await page.getByRole('table', { name: 'Patient-days' }).getByRole('button').nth(1).click();
  await choose(page, 'List', /^All/);
  await expect(page.getByRole('table', { name: 'Events' })).toContainText('No: not yet known');
  await expectAccessible(page);
});
