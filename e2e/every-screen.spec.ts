/** A walk through every screen and tab of every demo, in light and dark. */
import { train } from './support/models.ts';
import { chooseFromProjectMenu } from './support/project.ts';
import { expect, expectAccessible, goTo, test } from './support/test.ts';

const DEMOS = ['Open the demo', 'Screening', 'Event windows', 'Unusual claims', 'ICD-10 codes'];
const QUIET_MILLISECONDS = 120;

const buttonsOf = (page, name) => page.getByRole('navigation', { name }).getByRole('button');

/** Waits until the screen has stopped changing, and gives the kinds of element that it is made of. */
async function settledShape(page): Promise<string> {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  return page.getByRole('main').evaluate(async (main, quiet) => {
    for (let count = 0; count !== (count = main.querySelectorAll('*').length);)
      await new Promise((resolve) => setTimeout(resolve, quiet));
    const kinds = [...main.querySelectorAll('*')].map(
      (element) => `${element.tagName} ${element.getAttribute('class')}`,
    );
    return [main.querySelector('h1').textContent, ...new Set(kinds.toSorted())].join();
  }, QUIET_MILLISECONDS);
}

/** Axe is slow, so a view that is made like an earlier one is only measured. */
async function inspect(page, seen: Set<string>) {
  const shape = await settledShape(page);
  const overflow = await page.evaluate(() =>
    ['html', 'main'].map((name) => {
      const { scrollWidth, clientWidth } = document.querySelector(name)!;
      return scrollWidth - clientWidth;
    }),
  );
  expect(overflow).toEqual([0, 0]);
  if (seen.has(shape)) return;
  seen.add(shape);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page, { only: 'color-contrast' });
  await page.emulateMedia({ colorScheme: 'light' });
}

async function inspectTabs(page, seen: Set<string>) {
  await inspect(page, seen);
  for (const tab of (await page.getByRole('tablist').first().getByRole('tab').all()).slice(1)) {
    await test.step(await tab.innerText(), async () => {
      await tab.click();
      await inspect(page, seen);
    });
  }
}

test('no screen of any demo fails axe or is wider than the window', async ({ page }) => {
  test.slow();
  const seen = new Set<string>();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const demo of DEMOS) {
    await inspect(page, seen);
    await page.getByRole('button', { name: demo }).click();
    await expect(buttonsOf(page, 'Screens').first()).toBeVisible();
    if (demo === DEMOS[0]) {
      await goTo(page, 'Models');
      await train(page, 'Random forest');
    }
    for (const section of await buttonsOf(page, 'Screens').allInnerTexts()) {
      await goTo(page, section);
      const screens = await buttonsOf(page, 'In this section').allInnerTexts();
      for (const screen of screens.length > 0 ? screens : [section]) {
        await test.step(`${demo}: ${screen}`, async () => {
          if (screens.indexOf(screen) > 0) await goTo(page, section, screen);
          await inspectTabs(page, seen);
        });
      }
    }
    await chooseFromProjectMenu(page, 'Close the demo');
    await expect(page.getByRole('button', { name: DEMOS[0] })).toBeVisible();
  }
  expect(seen.size).toBeGreaterThan(30);
});
