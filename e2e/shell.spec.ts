import { chooseFromProjectMenu, createProject } from './support/project.ts';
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

test('a long project name does not make the top bar wrap', async ({ page }) => {
  await openDemo(page, 'Codebook');
  const height = async () => (await page.getByRole('banner').boundingBox())!.height;
  const usual = await height();
  await chooseFromProjectMenu(page, 'Make a project of my own');
  await page.getByLabel('Project name').fill('Psychiatric injury claims of the northern district');
  await createProject(page);
  await expect(page.getByRole('banner')).toContainText('northern district');
  expect(await height()).toBe(usual);
});
