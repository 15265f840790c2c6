import { expect, type FileChooser, type Page } from '@playwright/test';

export const PASSPHRASE = 'quiet harbour lantern moss';

/** Dismisses the recovery key, and returns it. */
export async function takeRecoveryKey(page: Page): Promise<string> {
  const key = await page.getByRole('status', { name: 'Recovery key' }).innerText();
  await page.getByRole('button', { name: 'I have written it down' }).click();
  return key;
}

/** Answers the dialog that comes before the user's own cases go in. Returns the recovery key. */
export async function createProject(
  page: Page,
  { passphrase = PASSPHRASE, rater = '', withoutDemo = false } = {},
): Promise<string> {
  const dialog = page.getByRole('dialog', { name: 'Create your project' });
  if (withoutDemo) await dialog.getByText('Start without them').click();
  if (rater) await dialog.getByLabel('Your name').fill(rater);
  await dialog.getByLabel('Passphrase', { exact: true }).fill(passphrase);
  await dialog.getByLabel('Passphrase again').fill(passphrase);
  await dialog.getByRole('button', { name: 'Create project' }).click();
  return takeRecoveryKey(page);
}

/** From the Start screen to an open, empty project. Returns the recovery key. */
export async function beginEmptyProject(page: Page): Promise<string> {
  await page.getByRole('button', { name: 'Begin an empty project' }).click();
  return createProject(page);
}

export async function submitPassphrase(page: Page, passphrase = PASSPHRASE) {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Passphrase').fill(passphrase);
  await dialog.getByRole('button', { name: 'Unlock' }).click();
}

/** Unlocks the project last saved in this browser, after a reload, a lock or a restart. */
export async function unlockProject(page: Page, passphrase = PASSPHRASE) {
  const asking = page.getByRole('dialog', { name: /^Unlock/ });
  const offered = page.getByRole('main').getByRole('button', { name: /^Unlock/ });
  await expect(asking.or(offered).first()).toBeVisible();
  if (!(await asking.isVisible())) await offered.first().click();
  await submitPassphrase(page, passphrase);
  await expect(page.getByRole('navigation', { name: 'Screens' })).toBeVisible();
}

/** Waits until every edit so far is durable. */
export async function expectSaved(page: Page) {
  await expect(page.getByRole('status', { name: 'Save state' })).toHaveText('Saved');
}

export async function chooseFromProjectMenu(page: Page, item: string) {
  await page.getByRole('button', { name: /^Project menu/ }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Returns the path of the downloaded project file. */
export async function downloadProject(page: Page): Promise<string> {
  const downloading = page.waitForEvent('download');
  await chooseFromProjectMenu(page, 'Download a copy');
  return (await downloading).path();
}

/** From the Start screen. The passphrase is still to be given. */
export async function chooseProjectFile(page: Page, file: Parameters<FileChooser['setFiles']>[0]) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a project file' }).click();
  await (await choosing).setFiles(file);
}
