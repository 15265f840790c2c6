import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { PAGE_URL } from './browser.ts';

/** Collects every network request, policy violation and error of a page and its workers. */
export function watchForTrouble(page: Page): string[] {
  const trouble: string[] = [];
  page.context().on('request', (request) => {
    if (request.url() !== PAGE_URL && !/^(blob|data):/.test(request.url()))
      trouble.push(`request: ${request.url()}`);
  });
  page.on('pageerror', (error) => trouble.push(`error: ${error.stack}`));
  // The browser reports a policy violation as a console error.
  page.on(
    'console',
    (message) => message.type() === 'error' && trouble.push(`console: ${message.text()}`),
  );
  return trouble;
}

/** Opens the built file, and fails the test on any trouble. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const trouble = watchForTrouble(page);
    await page.goto(PAGE_URL);
    await use(page);
    expect(trouble).toEqual([]);
  },
});

export { expect };

/** Goes to a section of the top bar, and on to one of its screens. */
export async function goTo(page: Page, section: string, screen?: string) {
  const press = (navigation: string, name: string) =>
    page.getByRole('navigation', { name: navigation }).getByRole('button', { name }).click();
  await press('Screens', section);
  if (screen) await press('In this section', screen);
}

export async function openDemo(page: Page, screen?: string) {
  await page.getByRole('button', { name: 'Open the demo' }).click();
  await expect(page.getByRole('navigation', { name: 'Screens' })).toBeVisible();
  if (screen) await goTo(page, screen);
}

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Checks WCAG 2.2 AA, or `only` one of axe's rules. */
export async function expectAccessible(page: Page, { only }: { only?: string } = {}) {
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ preload: false, resultTypes: ['violations'] });
  const { violations } = await (only ? axe.withRules(only) : axe.withTags(WCAG)).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual(
    [],
  );
}
