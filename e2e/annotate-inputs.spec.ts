import type { Page } from '@playwright/test';
import { boxOf, caseText, cursor, expectTags, openCase, press, sweep } from './support/annotate.ts';
import { importFile } from './support/import.ts';
import { expect, goTo, test } from './support/test.ts';

async function annotate(page: Page, rows: object[]) {
  const buffer = Buffer.from(rows.map((row) => JSON.stringify(row)).join('\n'));
  await importFile(page, { name: 'cases.jsonl', buffer });
  await goTo(page, 'Annotate');
}

async function expectPaintedOn(page: Page, words: string) {
  const band = (await caseText(page).locator('[data-kind=tag] i').last().boundingBox())!;
  const { left, right, middle } = await boxOf(page, words);
  expect(
    Math.max(
      Math.abs(band.x - left),
      Math.abs(band.x + band.width - right),
      Math.abs(band.y + band.height / 2 - middle),
    ),
  ).toBeLessThan(3);
}

test('a tag lies on its words whatever the characters and line endings around it', async ({
  page,
}) => {
  const cases = [
    { text: '😟 felt unsafe on the ward', swept: 'nsaf', tagged: 'unsafe' },
    { text: 'Admitted.\r\nFell on ward.', swept: 'Fel', tagged: 'Fell' },
    { text: 'pa\u0308a\u0308to\u0308s viiva\u0308styi', swept: 'viiva', tagged: 'viiva\u0308styi' },
    { text: 'A wrong  dose was given', swept: 'ong  do', tagged: 'wrong  dose' },
    { text: '=1+1 <b>calm</b>\n\n- fell', swept: 'alm', tagged: 'calm' },
  ];
  await annotate(
    page,
    cases.map(({ text }, index) => ({ id: `K-${index}`, text, label: [] })),
  );
  for (const [index, { swept, tagged }] of cases.entries()) {
    await expect(openCase(page)).toHaveText(`K-${index}`);
    await sweep(page, swept);
    await page.getByRole('option', { name: 'No group yet' }).click();
    await expectTags(page, [`${tagged} | No group yet`]);
    await expectPaintedOn(page, tagged);
    await press(page, 'n');
  }
  await expect(caseText(page).locator('[data-start]')).toHaveText(['=1+1 <b>calm</b>', '- fell']);
});

test('of 300 overlapping tags in 5,000 words only those near the view are painted, and any can be reached', async ({
  page,
}) => {
  const words = Array.from({ length: 5000 }, (_, index) => `w${String(index).padStart(4, '0')}`);
  const label = Array.from({ length: 300 }, (_, tag) => {
    const first = (tag >> 1) * 33 + (tag % 2);
    return [first * 6, first * 6 + 17, `Group ${tag % 35}`];
  });
  await annotate(page, [{ id: 'long', text: words.join(' '), label }]);
  await expect(page.getByRole('radio', { name: 'Tags (300)' })).toBeChecked();
  expect(await caseText(page).locator('[data-kind=tag]').count()).toBeLessThan(100);

  await press(page, 'Shift+T');
  await expect(cursor(page)).toHaveText('Tag: “w4918 w4919 w4920” – Group 19');
  await expect(caseText(page).locator('[data-edge=start]')).toBeInViewport();
  await press(page, 'ArrowDown', 'i');
  await expect(page.getByRole('radio', { name: 'Tags (301)' })).toBeChecked();
  await expect(caseText(page).locator('[data-name="No group yet"]')).toBeInViewport();
});
