import { expect, expectAccessible, openDemo, test } from './support/test.ts';

test('the guide opens at the screen in use, follows its links and carries the licences', async ({
  page,
}) => {
  const guide = page.getByRole('dialog', { name: 'Guide' });
  const article = guide.getByRole('article');
  await page.getByRole('button', { name: 'Guide' }).click();
  await expect(article.getByRole('img').first()).not.toHaveJSProperty('naturalWidth', 0);
  await expectAccessible(page);
  await article.getByRole('button', { name: 'Importing' }).first().click();
  await expect(article.getByRole('heading', { level: 2 })).toHaveText('Importing');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await openDemo(page, 'Trends');
  await page.getByRole('button', { name: 'Guide' }).click();
  await expect(article.getByRole('heading', { level: 2 })).toHaveText('Trends');
  await guide.getByRole('button', { name: 'Licences' }).click();
  for (const library of [
    /react-dom [\d.]+ \(MIT\)/,
    /papaparse [\d.]+ \(MIT\)/,
    /Permission is hereby/,
  ])
    await expect(article).toContainText(library);
  await expect(page.locator('a[href]')).toHaveCount(0);
});
