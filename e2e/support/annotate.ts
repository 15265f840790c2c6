import { expect, type Page } from '@playwright/test';

export const caseText = (page: Page) => page.getByRole('region', { name: 'Case text' });
export const cursor = (page: Page) => page.getByRole('status', { name: 'Cursor' });
export const openCase = (page: Page) => page.getByRole('main').getByRole('heading', { level: 2 });

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Waits until the tagger has answered for the latest edit. */
export async function expectSuggestionsReady(page: Page) {
  await expect(caseText(page)).toHaveAttribute('data-looking', 'false');
}

/** The tag list, as `phrase | group`. */
export async function expectTags(page: Page, tags: string[]) {
  const rows = page
    .getByRole('table', { name: 'Tags in this case' })
    .locator('tbody tr[aria-rowindex]');
  await expect
    .poll(() =>
      rows.evaluateAll((all) =>
        all.map((row) => [...row.children].map((cell) => cell.textContent).join(' | ')),
      ),
    )
    .toEqual(tags);
}

/** Where the first occurrence of some words is on the screen. */
export function boxOf(page: Page, words: string) {
  return caseText(page).evaluate((pane, wanted) => {
    const paragraph = [...pane.querySelectorAll('[data-start]')].find(({ textContent }) =>
      textContent.includes(wanted),
    )!;
    const range = new Range();
    range.setStart(paragraph.firstChild!, paragraph.textContent.indexOf(wanted));
    range.setEnd(paragraph.firstChild!, range.startOffset + wanted.length);
    const { left, right, top, height } = range.getBoundingClientRect();
    return { left, right, middle: top + height / 2 };
  }, words);
}

/** Sweeps the mouse from the start of some letters to the end of others. */
export async function sweep(page: Page, from: string, to = from) {
  const [first, last] = [await boxOf(page, from), await boxOf(page, to)];
  await page.mouse.move(first.left + 1, first.middle);
  await page.mouse.down();
  await page.mouse.move(last.right - 1, last.middle, { steps: 3 });
  await page.mouse.up();
}

/** Fills in the New case dialog, which must be open. */
export async function typeCase(
  page: Page,
  name: string,
  content: string,
  form: 'Full text' | 'Phrases only' = 'Full text',
) {
  const dialog = page.getByRole('dialog', { name: 'New case' });
  await dialog.getByLabel('Case id').fill(name);
  await dialog.getByRole('radio', { name: form }).check();
  await dialog.getByRole('textbox', { name: /^(Text|Phrases)$/ }).fill(content);
  await dialog.getByRole('button', { name: 'Add case' }).click();
  await expect(openCase(page)).toHaveText(name);
}
