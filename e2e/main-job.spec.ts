/** The whole job, as one psychiatrist does it: import, tag, train, correct, close, and come back. */
import { copyFile } from 'node:fs/promises';
import { caseText, expectTags, sweep } from './support/annotate.ts';
import { importFile } from './support/import.ts';
import { matrixCell, summary, train } from './support/models.ts';
import { test } from './support/profile.ts';
import {
  chooseProjectFile,
  downloadProject,
  expectSaved,
  submitPassphrase,
  unlockProject,
} from './support/project.ts';
import { PAGE_URL } from './support/browser.ts';
import { expect, goTo, watchForTrouble } from './support/test.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Twenty claims, of which the last is a fall that was labelled as a drug error. */
const CLAIMS = Array.from({ length: 20 }, (_, index) => {
  const isFall = index >= 10;
  return {
    id: `K${index + 1}`,
    phrase: isFall ? 'fell on the ward' : 'wrong dose',
    kind: isFall && index < 19 ? 'Fall' : 'Drug',
  };
});

function csv(header, row) {
  return { name: 'claims.csv', buffer: Buffer.from([header, ...CLAIMS.map(row)].join('\r\n')) };
}

async function pickGroup(page, name) {
  await page.getByRole('combobox', { name: 'Group', exact: true }).fill(name);
  await page.keyboard.press('Enter');
}

async function trainAndCorrect(page) {
  await goTo(page, 'Models');
  await train(page, 'Random forest');
  await expect(summary(page)).toContainText('19 of 20');
  await page.getByRole('tab', { name: 'Curves' }).click();
  await expect(page.getByRole('img', { name: 'ROC curves' })).toBeVisible();
  await page.getByRole('tab', { name: 'Confusion matrix' }).click();

  await matrixCell(page, 1).click();
  await button(page, 'K20').click();
  const dialog = page.getByRole('dialog', { name: /^Case / });
  await expect(dialog.locator('[data-name="Falls"]').first()).toBeVisible();
  await dialog.getByLabel('Label').selectOption('Fall');
  await dialog.getByRole('button', { name: 'Close' }).click();
  await button(page, 'Train again').click();
  await expect(summary(page)).toContainText('20 of 20');
}

async function expectEverything(page) {
  await goTo(page, 'Cases');
  await page.getByLabel('Search').fill('K20');
  await expect(
    page.getByRole('row', { name: 'K20' }).getByRole('cell', { name: 'Fall', exact: true }),
  ).toBeVisible();
  await button(page, 'K20').click();
  await expectTags(page, ['fell on the ward | Falls']);
  await goTo(page, 'Models');
  await expect(summary(page)).toContainText('20 of 20');
}

/** From the browser's own copy after a restart, and then from the file in a browser that has none. */
async function comeBack(page, profile, browser) {
  const file = test.info().outputPath('project.claimbench');
  await copyFile(await downloadProject(page), file);
  await expectSaved(page);
  await profile.close();
  const reopened = await profile.launch();
  await unlockProject(reopened);
  await expectEverything(reopened);

  const elsewhere = await browser.newPage();
  profile.troubles.push(watchForTrouble(elsewhere));
  await elsewhere.goto(PAGE_URL);
  await chooseProjectFile(elsewhere, file);
  await submitPassphrase(elsewhere, 'not the passphrase at all');
  await expect(elsewhere.getByRole('alert')).toContainText(/passphrase/i);
  await submitPassphrase(elsewhere);
  await expectEverything(elsewhere);
  await elsewhere.close();
}

test('from full texts', async ({ profile, browser }) => {
  const page = await profile.launch();
  await importFile(
    page,
    csv(
      'id;statement;class',
      ({ id, phrase, kind }) =>
        `${id};Claim ${id} says in short: ${phrase}. Nothing else is alleged.;${kind}`,
    ),
  );

  for (const [name, from, to, group] of [
    ['K1', 'wrong', 'dose', 'Drugs'],
    ['K11', 'fell', 'ward', 'Falls'],
  ]) {
    await goTo(page, 'Cases');
    await button(page, name).click();
    await expect(caseText(page)).toContainText(`Claim ${name} `);
    await sweep(page, from, to);
    await pickGroup(page, group);
    await expect(page.getByRole('table', { name: 'Tags in this case' })).toContainText(group);

    await goTo(page, 'Codebook');
    await button(page, group).click();
    await button(page, 'Tag others…').click();
    await page.getByLabel('Also look in cases that nobody has tagged yet').check();
    await button(page, 'Tag 9 occurrences').click();
    await expect(page.getByRole('row', { name: group })).toContainText('10');
  }
  await trainAndCorrect(page);
  await comeBack(page, profile, browser);
});

test('from phrases only', async ({ profile, browser }) => {
  const page = await profile.launch();
  await importFile(
    page,
    csv('id,phrase,class', ({ id, phrase, kind }) => `${id},${phrase},${kind}`),
  );

  await goTo(page, 'Codebook');
  await page.getByRole('tab', { name: 'Inbox (2)' }).click();
  for (const [phrase, group] of [
    ['wrong dose', 'Drugs'],
    ['fell on the ward', 'Falls'],
  ]) {
    await button(page, phrase).click();
    await button(page, 'Move…').click();
    await pickGroup(page, group);
    await expect(button(page, phrase)).toBeHidden();
  }
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(button(page, 'fell on the ward')).toBeVisible();
  await page.getByRole('button', { name: /^Redo/ }).click();
  await expect(page.getByText('The inbox is empty')).toBeVisible();

  await trainAndCorrect(page);
  await comeBack(page, profile, browser);
});
