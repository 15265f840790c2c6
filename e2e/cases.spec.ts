import { readTable } from '../src/formats/read-table.ts';
import { readRefiQda } from '../src/formats/refi-qda/read.ts';
import { finishExport } from './support/downloads.ts';
import { expect, expectAccessible, openDemo, test } from './support/test.ts';

test('cases are searched, sorted, labelled in bulk and deleted, and each edit undoes', async ({
  page,
}) => {
  await openDemo(page, 'Cases');
  const rows = page.getByRole('table', { name: 'Cases' }).getByRole('row');
  await expect(rows.nth(1)).toContainText('C-0001');
  await expectAccessible(page);
  await page
    .getByRole('group', { name: 'Cases' })
    .evaluate((frame) => frame.scrollTo(0, frame.scrollHeight));
  await expect(page.getByRole('button', { name: 'C-0332' })).toBeInViewport();
  await page.getByLabel('Search').fill('c-001');
  await expect(page.getByText('10 of 332 cases')).toBeVisible();
  await page.getByRole('button', { name: 'Case', exact: true }).dblclick();
  await expect(rows.nth(1)).toContainText('C-0019');

  await page.getByLabel('Search').fill('');
  await page.getByLabel('Show').selectOption('Decision: no label yet');
  await expect(page.getByText('24 of 332 cases')).toBeVisible();
  await page.getByLabel('Select all').check();
  await page.getByLabel('Select C-0332').uncheck();
  await page.getByRole('button', { name: 'Label…' }).click();
  await page.getByLabel('Label set').selectOption('Decision');
  await page.getByLabel('Class', { exact: true }).selectOption('Declined');
  await page.getByRole('button', { name: 'Label', exact: true }).click();
  await expect(page.getByText('1 of 332 cases', { exact: true })).toBeVisible();

  await page.getByLabel('Select C-0332').check();
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('0 of 331 cases', { exact: true })).toBeVisible();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(page.getByText('24 of 332 cases')).toBeVisible();
});

test('the filtered cases export as a workbook, as Finnish CSV and as REFI-QDA', async ({
  page,
}) => {
  await openDemo(page, 'Cases');
  await page.getByLabel('Show').selectOption('Decision: Accepted');
  await expect(page.getByText('36 of 332 cases')).toBeVisible();
  async function exported(item, format) {
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('menuitem', { name: item }).click();
    const { name, buffer } = await finishExport(page, format);
    expect(name).toMatch(/^synthetic-model-labelled-/);
    return { name, bytes: new Uint8Array(buffer) };
  }

  const cases = await readTable(await exported('Cases…', /XLSX/));
  expect(cases.rows).toBe(36);
  expect(cases.columns.map(({ name }) => name)).toEqual([
    'id',
    'text',
    'date',
    'Injury class',
    'Decision',
    'Age',
    'Sex',
    'Setting',
  ]);
  expect((await readTable(await exported('Feature table…', /Finnish/))).columns).toHaveLength(38);
  const tags = await readTable(await exported('Tags…', /commas/));
  const { texts, groups } = readRefiQda(await exported('Tagged text…', /REFI-QDA/));
  expect([texts.length, groups.length, texts.flatMap((text) => text.tags).length]).toEqual([
    36,
    35,
    tags.rows,
  ]);
});
