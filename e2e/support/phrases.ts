/** The smallest real work for tests of saving: a case whose phrases are typed one by one. */
import { expect, type Page } from '@playwright/test';
import { goTo } from './test.ts';

export async function typeCase(page: Page, name: string, phrase: string) {
  await goTo(page, 'Cases');
  await page.getByRole('button', { name: 'New case' }).click();
  const dialog = page.getByRole('dialog', { name: 'New case' });
  await dialog.getByLabel('Case id').fill(name);
  await dialog.getByText('Phrases only').click();
  await dialog.getByRole('textbox', { name: 'Phrases' }).fill(phrase);
  await dialog.getByRole('button', { name: 'Add case' }).click();
  await expectPhrase(page, phrase);
}

/** Does not wait for the phrase to show. */
export async function enterPhrase(page: Page, phrase: string) {
  await page.getByRole('textbox', { name: 'Add a phrase' }).fill(phrase);
  await page.keyboard.press('Enter');
}

export async function addPhrase(page: Page, phrase: string) {
  await enterPhrase(page, phrase);
  await expectPhrase(page, phrase);
}

export async function expectPhrase(page: Page, phrase: string) {
  await expect(page.locator('p[data-start]').getByText(phrase)).toBeVisible();
}

export async function openCase(page: Page, name: string) {
  await goTo(page, 'Cases');
  await page.getByRole('row').getByText(name, { exact: true }).click();
}
