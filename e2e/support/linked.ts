import { expect, type Page } from '@playwright/test';
import { chooseFiles, type GivenFile } from './import.ts';
import { createProject } from './project.ts';
import { goTo } from './test.ts';

/** Imports from Start or from an open project, with the guessed links, and ends on Linked tables. */
export async function importLinkedTables(page: Page, files: GivenFile[]) {
  if (await page.getByRole('navigation', { name: 'Screens' }).isVisible())
    await goTo(page, 'Cases', 'Linked tables');
  await chooseFiles(page, files);
  if (files.length === 1)
    await page.getByText('Linked table', { exact: true }).click({ timeout: 120_000 });
  await page.getByRole('button', { name: /^Import \d+ tables?$/ }).click({ timeout: 120_000 });
  const asking = page.getByRole('dialog', { name: 'Create your project' });
  const done = page.getByRole('heading', { name: 'Linked tables' });
  await expect(asking.or(done)).toBeVisible({ timeout: 120_000 });
  if (await asking.isVisible()) await createProject(page);
  await expect(done).toBeVisible({ timeout: 120_000 });
}
