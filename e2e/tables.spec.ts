import { chooseFiles } from './support/import.ts';
import { importLinkedTables } from './support/linked.ts';
import { expect, expectAccessible, goTo, test } from './support/test.ts';

const file = (name, ...lines) => ({ name, buffer: Buffer.from(lines.join('\n')) });
const claims = (...more) =>
  file('claims.csv', 'claim_id,member_id,paid', 'C1,0071,10', 'C2,71,20', 'C3,,30', ...more);
const lines = file('lines.csv', 'claim_id;amount', 'C1;2,5', 'C1;7,5', 'C2;20', 'C9;1');

test('several files become linked tables, which take more rows, change and come back', async ({
  page,
}) => {
  await importLinkedTables(page, [claims(), lines]);
  await expect(page.getByRole('button', { name: 'Project menu: My claims' })).toBeVisible();
  await goTo(page, 'Cases');
  await expect(
    page.getByRole('heading', { name: 'This project holds 2 linked tables' }),
  ).toBeVisible();
  await page.getByRole('button', { name: 'See the tables' }).click();
  await expect(
    page.getByText('3 rows. They name 2 patients or members. 1 row has no id.'),
  ).toBeVisible();
  await page.getByRole('tab', { name: 'lines' }).click();
  await expect(page.getByText('4 rows. 1 row belongs to no row of “claims”.')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Name and links' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Claim lines');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('tab')).toHaveText(['claims']);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByRole('tab')).toHaveText(['claims', 'Claim lines']);

  await chooseFiles(page, claims('C9,71,5'));
  await expect(page.getByText('Passes over 3 rows that the table has already.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import 1 table' }).click();
  await page.getByRole('tab', { name: 'Claim lines' }).click();
  await expect(page.getByText('4 rows. Each belongs to a row of “claims”.')).toBeVisible();
});
