import { expect, type Page } from '@playwright/test';

/** From a result on the Models screen to the Review screen, with that model kept. */
export async function keepModel(page: Page) {
  await page.getByRole('button', { name: 'Keep this model…' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Keep', exact: true }).click();
  await expect(page.getByText('The model is kept.')).toBeVisible({ timeout: 120_000 });
}

export async function classify(page: Page, cases: number) {
  await page.getByRole('button', { name: `Classify ${cases} cases` }).click();
  await expect(page.getByText(`Classified ${cases} cases.`)).toBeVisible({ timeout: 120_000 });
}
