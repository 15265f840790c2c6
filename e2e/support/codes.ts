import { expect, type Page } from '@playwright/test';
import type { GivenFile } from './import.ts';

export const codeRows = (page: Page) =>
  page.getByRole('list', { name: 'Ranked codes' }).getByRole('listitem');

/** Presses a button that asks for a file, and gives it one. */
export async function giveFile(page: Page, button: string, file: GivenFile) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  const given = typeof file === 'string' ? file : { ...file, mimeType: 'text/plain' };
  await (await choosing).setFiles(given);
}

export async function openCodingDemo(page: Page) {
  const demo = page.getByRole('button', { name: 'ICD-10 codes' });
  const more = page.getByText('More synthetic demos');
  await expect(more).toBeVisible();
  if (!(await demo.isVisible())) await more.click();
  await demo.click();
  await expect(page.getByRole('heading', { name: 'ICD-10 codes' })).toBeVisible();
}
