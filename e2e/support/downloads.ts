import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';

/** Answers the open export dialog, which must say that the file is unencrypted, and returns the file. */
export async function finishExport(page: Page, format?: RegExp) {
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('This file is not encrypted');
  if (format) {
    const labels = await dialog.getByRole('option').allTextContents();
    await dialog
      .getByLabel('Format')
      .selectOption({ label: labels.find((label) => format.test(label)) });
  }
  const arriving = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Export' }).click();
  const download = await arriving;
  await expect(dialog).toBeHidden();
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}
