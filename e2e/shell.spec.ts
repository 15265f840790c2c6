import { expect, expectAccessible, goTo, openDemo, test } from './support/test.ts';

test('the demo opens in one click, marked as synthetic, and Back keeps the place', async ({
  page,
}) => {
  await openDemo(page, 'Codebook');
  await expect(page.getByRole('banner')).toContainText('Synthetic, model-labelled');
  await goTo(page, 'Models');
  await page.goBack();
  await expect(page.locator('nav [aria-current=page]')).toHaveText('Codebook');
  await expectAccessible(page);
});
