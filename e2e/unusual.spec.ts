import { demoTables } from '../src/analyses/anomalies/demo.ts';
import { writeCsv } from '../src/formats/export/csv.ts';
import { finishExport } from './support/downloads.ts';
import { importLinkedTables } from './support/linked.ts';
import { expectSaved, unlockProject } from './support/project.ts';
import { expect, expectAccessible, goTo, openDemo, test } from './support/test.ts';

const summary = (page) => page.getByRole('status', { name: 'Summary' });
const tab = (page, name) => page.getByRole('tab', { name }).click();
const rank = (page) => page.getByRole('button', { name: 'Rank the claims' }).click();
const openClaim = (page) => page.getByRole('heading', { name: /^Claim / });
const listed = (page) => page.getByRole('row').getByRole('button', { name: /^C\d+$/ });

async function csvFile(name, table) {
  return { name, buffer: Buffer.from(await writeCsv(table, 'comma').arrayBuffer()) };
}

async function exported(page, item, format?) {
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
  return (await finishExport(page, format)).buffer.toString();
}

/** Marks each claim as it was planted. */
async function markNext(page, planted, count) {
  for (let turn = 0; turn < count; turn++) {
    const title = await openClaim(page).innerText();
    await page.keyboard.press(planted[Number(/\d+/.exec(title)![0]) - 1] ? '2' : '1');
    await expect(openClaim(page)).not.toHaveText(title);
  }
}

test('members, claims and lines go from import to a worklist whose marks last', async ({
  page,
}) => {
  const { planted, ...tables } = demoTables(600, 3);
  const files = Object.entries(tables).map(([name, table]) => csvFile(`${name}.csv`, table));
  await importLinkedTables(page, await Promise.all(files));
  await goTo(page, 'Review', 'Unusual claims');
  await expect(summary(page)).toContainText('600 claims to rank');
  await expect(page.getByText(/^Lines, summed for each claim/)).toBeVisible();
  const dropped = page.getByRole('list', { name: 'Features dropped' }).getByRole('listitem');
  await page.getByText('Dropped', { exact: true }).click();
  await expect(dropped.filter({ hasText: 'Insurer' })).toContainText('same in every row');
  await expect(dropped.filter({ hasText: /^Tax/ })).toContainText('nearly the same as “Paid”');
  await expectAccessible(page);

  await page.getByLabel('How many claims can you read?').fill('some');
  await rank(page);
  await expect(page.getByRole('alert')).toContainText('whole number');
  await page.getByLabel('How many claims can you read?').fill('60');
  await rank(page);
  await expect(summary(page)).toContainText('Flagged 60 of 600 claims');
  await expect(summary(page)).toContainText('assumed to be 10.0%');
  await expect(page.getByRole('list', { name: 'What is odd' })).toContainText('of its peers have');
  await expect(page.getByRole('region', { name: 'Open case' })).toContainText('Its lines');
  await expectAccessible(page);

  const before = await listed(page).allInnerTexts();
  await page.getByRole('region', { name: 'Open case' }).focus();
  await markNext(page, planted, 4);
  await expect(page.getByRole('heading', { name: 'Drawn at random' })).toBeVisible();
  await markNext(page, planted, 2);
  await expect(summary(page)).toContainText('You have marked 6');
  expect((await listed(page).allInnerTexts()).slice(0, 12)).toEqual(before.slice(0, 12));
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(summary(page)).toContainText('You have marked 5');

  await expectSaved(page);
  await page.reload();
  await unlockProject(page);
  await goTo(page, 'Review', 'Unusual claims');
  await expect(summary(page)).toContainText('You have marked 5');
  const rows = (await exported(page, 'Scores and marks', /commas/)).trim().split('\r\n');
  expect(rows).toHaveLength(601);
  expect(rows.filter((row) => /,(normal|unusual),ranked,/.test(row))).toHaveLength(4);
  expect(rows.filter((row) => /,(normal|unusual),random,/.test(row))).toHaveLength(1);
});

test('marking the demo’s claims turns the assumed share into an estimate', async ({ page }) => {
  await page.getByRole('button', { name: 'Unusual claims' }).click();
  await rank(page);
  await expect(summary(page)).toContainText('assumed to be 5.0%');
  await page.getByRole('region', { name: 'Open case' }).focus();
  await markNext(page, demoTables().planted, 55);
  await expect(summary(page)).toContainText(/estimated at [\d.]+% \(95% interval/);

  await page.getByLabel('Find a claim by its id').fill('c00700');
  await page.keyboard.press('Enter');
  await expect(openClaim(page)).toHaveText('Claim C00700');

  await tab(page, 'Scores');
  await page.getByLabel('Method').selectOption({ label: 'KDE-OCSVM' });
  await expect(
    page.getByRole('region', { name: 'How they are ranked' }).getByRole('paragraph'),
  ).toContainText('KDE-OCSVM');
  await expect(page.getByRole('img', { name: 'Scores' })).toBeVisible();
  await expectAccessible(page);
  await tab(page, 'Sensitivity and comparison');
  await expect(page.getByRole('table', { name: 'Methods compared' })).toContainText(
    'Isolation forest',
  );
  await expectAccessible(page);

  const report = await exported(page, 'Report');
  expect(report).toContain('our reconstruction');
  expect(report).not.toMatch(/C\d{5},/);
  expect(await exported(page, 'Report', /highest-ranked/)).toMatch(/1\. C\d{5}, /);
});

test('the project’s own cases are ranked by their fields and phrase groups', async ({ page }) => {
  await openDemo(page);
  await goTo(page, 'Review', 'Unusual claims');
  await expect(page.getByRole('table', { name: 'Features used' })).toContainText('Phrases in');
  await rank(page);
  await expect(summary(page)).toContainText(/Flagged \d+ of \d+ claims/);
  await expect(page.getByRole('region', { name: 'Open case' })).toContainText('In Cases');
});
