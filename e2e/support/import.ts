import { expect, type Page } from '@playwright/test';
import { createProject } from './project.ts';

export type GivenFile = string | { name: string; buffer: Buffer };

/** Opens the Import screen from Start or Cases, unless it shows already, and gives it paths or files made in memory. */
export async function chooseFiles(page: Page, files: GivenFile | GivenFile[]) {
  const choose = page.getByRole('button', { name: /^Choose (other )?files$/ });
  const open = page.getByRole('main').getByRole('button', { name: /^Import/ });
  await expect(choose.or(open).first()).toBeVisible();
  if (!(await choose.isVisible())) await open.first().click();
  const chooser = page.waitForEvent('filechooser');
  await choose.click();
  const given = [files]
    .flat()
    .map((file) =>
      typeof file === 'string' ? file : { ...file, mimeType: 'application/octet-stream' },
    );
  await (await chooser).setFiles(given as string[]);
}

/** Presses Import on the preview, and creates a project if one is asked for. Returns its recovery key then. */
export async function confirmImport(page: Page): Promise<string | undefined> {
  await page.getByRole('button', { name: /^Import [\d,]+ cases?$/ }).click();
  const asking = page.getByRole('dialog', { name: 'Create your project' });
  const done = page.getByText(/^(Imported|Updated) [\d,]+ cases?/);
  const preview = page.getByRole('region', { name: 'What will change', includeHidden: true });
  await expect
    .poll(async () => (await asking.isVisible()) || (await preview.count()) === 0, {
      timeout: 120_000,
    })
    .toBe(true);
  const key = (await asking.isVisible()) ? await createProject(page) : undefined;
  await expect(preview).toHaveCount(0, { timeout: 120_000 });
  await expect(done).toBeVisible();
  return key;
}

/** Imports with the guessed roles, and ends on the Cases screen. */
export async function importFile(page: Page, files: GivenFile | GivenFile[]) {
  await chooseFiles(page, files);
  return confirmImport(page);
}
