import { dataFile } from '../bench/support/programs.ts';
import { importLinkedTables } from './support/linked.ts';
import { expect, expectAccessible, goTo, test } from './support/test.ts';

const FILES = ['bene', 'inpatient', 'outpatient', 'pde'];

test('four files of insurance claims become a worklist with no choice made', async ({ page }) => {
  await importLinkedTables(
    page,
    FILES.map((name) => dataFile(`insurance-claims/${name}.csv`)),
  );
  await goTo(page, 'Review', 'Unusual claims');
  const summary = page.getByRole('status', { name: 'Summary' });
  await expect(summary).toContainText('3,052 claims to rank');
  const uses = ['members', 'claims', 'claims', 'summary'];
  for (const [position, name] of FILES.entries())
    await expect(page.getByLabel(`Use of ${name}`)).toHaveValue(uses[position]);
  await expect(page.getByText(/^Members, a row a year: [\d,]+ of 998 rows used/)).toBeVisible();

  await page.getByRole('button', { name: 'Rank the claims' }).click();
  await expect(summary).toContainText('Flagged 100 of 3,052 claims');
  await expect(page.getByRole('list', { name: 'What is odd' })).toContainText('of its peers');
  const open = page.getByRole('region', { name: 'Open case' });
  await expect(open).toContainText('CLM_PMT_AMT');
  await expect(open).toContainText('The member, in bene');
  await expectAccessible(page);
});
