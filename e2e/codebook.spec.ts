import { finishExport } from './support/downloads.ts';
import { beginEmptyProject } from './support/project.ts';
import { expect, expectAccessible, goTo, openDemo, test } from './support/test.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name });
const dialog = (page) => page.getByRole('dialog');

async function pickGroup(page, typed) {
  await dialog(page).getByRole('combobox').fill(typed);
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toBeHidden();
}

test('the inbox is emptied by moving, splitting and accepting proposals', async ({ page }) => {
  await openDemo(page, 'Codebook');
  await tab(page, 'Inbox (24)').click();
  await expect(page.getByRole('button', { name: /^Accept the proposal/ }).first()).toBeVisible();
  await expectAccessible(page);

  await button(page, 'sick leave').click();
  await expect(page.getByRole('table', { name: 'Uses' }).locator('mark').first()).toHaveText(
    'sick leave',
  );
  await button(page, 'Move…').click();
  await pickGroup(page, 'Working life');
  await expect(tab(page, 'Inbox (23)')).toBeVisible();

  await button(page, 'childhood trauma').click();
  await button(page, 'Split…').click();
  await button(page, 'Split').click();
  const inbox = page.getByRole('table', { name: 'Ungrouped phrases' });
  await expect(button(inbox, 'childhood')).toBeVisible();

  await page.getByLabel('Select all').check();
  await button(page, 'Accept 24 proposed').click();
  await expect(page.getByText('The inbox is empty')).toBeVisible();
  await page.getByRole('button', { name: 'Undo: Move phrases' }).click();
  await expect(button(page, 'childhood')).toBeVisible();
});

test('renaming and merging a group reach every view, and one undo restores each', async ({
  page,
}) => {
  await openDemo(page, 'Codebook');
  const groups = page.getByRole('table', { name: 'Groups' });
  await groups.getByRole('button', { name: 'Behaviour' }).click();
  await expectAccessible(page);
  await button(page, 'Edit…').click();
  await dialog(page).getByLabel('Name').fill('intoxicants');
  await button(page, 'Save').click();
  await expect(dialog(page).getByRole('alert')).toContainText(
    'already a group called “Intoxicants”',
  );
  await dialog(page).getByLabel('Name').fill('<b>Conduct</b>');
  await button(page, 'Save').click();
  await expect(groups).toContainText('<b>Conduct</b>');
  await button(page, 'Export…').click();
  expect((await finishExport(page, /commas/)).buffer.toString()).toMatch(/^<b>Conduct<\/b>,/m);

  await button(page, 'Merge…').click();
  await pickGroup(page, 'Demeanour');
  await expect(page.getByText('34 groups')).toBeVisible();
  await page.getByRole('button', { name: 'Undo: Merge groups' }).click();
  await page.getByRole('button', { name: 'Undo: Change a group' }).click();
  await expect(groups.getByRole('button', { name: 'Behaviour' })).toBeVisible();
});

test('a frequent phrase is tagged everywhere after a preview', async ({ page }) => {
  await openDemo(page, 'Codebook');
  await tab(page, 'Proposals').click();
  const first = page
    .getByRole('table', { name: 'Frequent untagged phrases' })
    .locator('tbody button')
    .first();
  const phrase = await first.innerText();
  await first.click();
  await dialog(page)
    .getByRole('checkbox', { name: /^Select C-/ })
    .first()
    .uncheck();
  await dialog(page).getByLabel('Group').selectOption('Behaviour');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Tag \d+ occurrences/ }).click();
  await tab(page, 'Phrases').click();
  await page.getByLabel('Search phrases').fill(phrase);
  await expect(page.getByRole('table', { name: 'Phrases' })).toContainText('Behaviour');
  await button(page, 'Tag others…').click();
  await expect(button(page, 'Tag 1 occurrence')).toBeVisible();
});

test('an empty project takes the Finnish starter, a codebook file and a label set', async ({
  page,
}) => {
  await beginEmptyProject(page);
  await goTo(page, 'Codebook');
  await button(page, 'Starter codebook in Finnish').click();
  await expect(page.getByText('35 groups')).toBeVisible();

  await button(page, 'Add groups').click();
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('menuitem', { name: 'A spreadsheet…' }).click();
  await (
    await choosing
  ).setFiles({
    name: 'koodit.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Ryhmä;Fraasi\nTyökyky;sairausloma\n', 'latin1'),
  });
  await expect(dialog(page)).toContainText('1 new group: “Työkyky”');
  await button(page, 'Import').click();
  await expect(page.getByText('36 groups')).toBeVisible();

  await tab(page, 'Label sets').click();
  await button(page, 'New label set').click();
  await dialog(page).getByLabel('Name').fill('Severity');
  await dialog(page).getByLabel('Classes').fill('Mild\nSevere\n');
  await button(page, 'Save').click();
  await expect(
    page.getByRole('table', { name: 'Classes of Severity' }).getByRole('row'),
  ).toHaveCount(3);
  await expectAccessible(page);
});
