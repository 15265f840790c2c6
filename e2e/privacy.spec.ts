import { readFileSync } from 'node:fs';
import { readProjectFile } from '../src/storage/project-file.ts';
import { chooseFiles } from './support/import.ts';
import { expectPhrase, openCase, typeCase } from './support/phrases.ts';
import { test as withProfile, wordsIn } from './support/profile.ts';
import {
  beginEmptyProject,
  chooseFromProjectMenu,
  createProject,
  downloadProject,
  expectSaved,
  PASSPHRASE,
  submitPassphrase,
  takeRecoveryKey,
  unlockProject,
} from './support/project.ts';
import { expect, expectAccessible, openDemo, test } from './support/test.ts';

/** Every key and value in the page's storage as the browser hands it back, and so uncompressed. */
async function storedContent(page) {
  const parts = await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const found = [
      Object.entries(localStorage),
      Object.entries(sessionStorage),
      history.state,
      document.title,
      location.href,
    ];
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        const read = () => database.transaction(store).objectStore(store);
        found.push(await done(read().getAllKeys()), await done(read().getAll()));
      }
      database.close();
    }
    const bytes = [];
    const keepBytes = (_, value) => (value instanceof Uint8Array ? bytes.push(value) : value);
    return [new TextEncoder().encode(JSON.stringify(found, keepBytes)), ...bytes];
  });
  return parts.map((part) => Buffer.from(part));
}

const openDownload = async (page, secret = PASSPHRASE) =>
  readProjectFile(new Blob([readFileSync(await downloadProject(page))]), secret);

withProfile('no text of a project is in the browser’s profile', async ({ profile }) => {
  // No four letters of these repeat, so the store's compression would leave them as they are.
  const secrets = {
    name: 'Qzjx7Wvk',
    text: 'Zyqväxjöwk',
    field: 'Kx9vBq3z',
    typed: 'Jw4pXz8q',
    note: 'Vq2zKj6x',
    project: 'Wz3jVx7k',
  };
  const page = await profile.launch();
  await openDemo(page);
  const csv = `id,text,ward\n${secrets.name},The patient ${secrets.text} fell on the ward at night.,${secrets.field}\n`;
  await chooseFiles(page, { name: 'cases.csv', buffer: Buffer.from(csv) });
  await page.getByRole('button', { name: 'Import 1 case' }).click();
  await page.getByLabel('Project name').fill(secrets.project);
  const recoveryKey = await createProject(page);
  await page.getByRole('searchbox').fill(secrets.text);
  await openCase(page, secrets.name);
  await page.getByRole('textbox', { name: 'Note' }).fill(secrets.note);
  await typeCase(page, 'A2', secrets.typed);
  await expectSaved(page);
  const { project } = await openDownload(page);
  expect(project.cases.count('name', secrets.name)).toBe(1);

  // The control is stored unencrypted, to show that both searches would find a leak.
  const control = 'Hb6yNc4ä';
  await page.evaluate(async (word) => {
    const request = indexedDB.open('control');
    request.onupgradeneeded = () => request.result.createObjectStore('words').put(word, 1);
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, control);
  const words = [...Object.values(secrets), PASSPHRASE, recoveryKey, control];
  const stored = await storedContent(page);
  expect(wordsIn(stored, words)).toEqual([control]);

  // The demo's passphrase is no secret, so the user's case must not have gone into it.
  await chooseFromProjectMenu(page, 'Lock now');
  await page
    .getByRole('dialog', { name: /^Unlock/ })
    .getByText('Cancel')
    .click();
  await openDemo(page, 'Cases');
  await page.getByRole('searchbox').fill(secrets.text);
  await expect(page.getByText('No case matches')).toBeVisible();
  await profile.close();
  expect(profile.wordsOnDisk(words)).toEqual([control]);
});

test('locking ends every worker, and only the right passphrase leads back to the same place', async ({
  page,
}) => {
  await page.clock.install();
  await beginEmptyProject(page);
  await typeCase(page, 'A1', 'first phrase');
  await chooseFromProjectMenu(page, 'Project settings');
  await page.getByLabel('Lock when idle for').selectOption('5 minutes');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.clock.fastForward('04:00');
  await expectPhrase(page, 'first phrase');

  const workers = page.workers();
  const asking = page.getByRole('dialog', { name: /^Unlock/ });
  await page.clock.fastForward('01:30');
  await expect(asking).toBeVisible();
  expect(page.workers().filter((worker) => workers.includes(worker))).toEqual([]);
  await expect(page.locator('body')).not.toContainText('first phrase');
  await submitPassphrase(page, 'not the right words');
  await expect(page.getByRole('alert')).toContainText('That passphrase is wrong');
  await expectAccessible(page);
  await unlockProject(page);
  await expectPhrase(page, 'first phrase');
});

test('the recovery key unlocks, and a new passphrase changes every key', async ({ page }) => {
  const next = 'another set of four words';
  await page.getByRole('button', { name: 'Begin an empty project' }).click();
  await page.getByLabel('Passphrase', { exact: true }).fill(PASSPHRASE);
  await page.getByRole('button', { name: 'Create project' }).click();
  await expect(page.getByRole('alert')).toContainText('The two passphrases differ');
  await expectAccessible(page);
  const oldKey = await createProject(page);
  await chooseFromProjectMenu(page, 'Lock now');

  await page.getByRole('button', { name: 'Use the recovery key' }).click();
  await page.getByLabel('Recovery key').fill(oldKey.toLowerCase());
  await page.keyboard.press('Enter');
  await page.getByLabel('New passphrase', { exact: true }).fill(next);
  await page.getByLabel('New passphrase again').fill(next);
  await page.keyboard.press('Enter');
  const newKey = await takeRecoveryKey(page);

  const file = new Blob([readFileSync(await downloadProject(page))]);
  await expect(readProjectFile(file, oldKey)).rejects.toThrow('recovery key is wrong');
  expect((await readProjectFile(file, newKey)).project.about.size).toBe(1);
  await chooseFromProjectMenu(page, 'Lock now');
  await submitPassphrase(page);
  await expect(page.getByRole('alert')).toContainText('That passphrase is wrong');
  await unlockProject(page, next);
});

test('a purge says what will go, then changes the key and leaves no way back', async ({ page }) => {
  const recoveryKey = await beginEmptyProject(page);
  await typeCase(page, 'A1', 'kept phrase');
  await typeCase(page, 'A2', 'purged phrase');
  await expectSaved(page);
  const before = await openDownload(page, recoveryKey);
  const [, ...oldBytes] = await storedContent(page);

  await page.getByRole('button', { name: 'Cases' }).click();
  await page.getByRole('row', { name: /A2/ }).getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Purge…' }).click();
  await expect(page.getByRole('dialog')).toContainText('“A2”, with 1 text version, 1 tag');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Purge for good' }).click();
  await expect(page.getByText('Purged 1 case.')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();

  const after = await openDownload(page, recoveryKey);
  expect([...after.project.texts.values()].map(({ content }) => content)).toEqual(['kept phrase']);
  expect(after.keys.header.dataKey).not.toBe(before.keys.header.dataKey);
  const stored = await storedContent(page);
  expect(oldBytes.filter((old) => stored.some((part) => part.equals(old)))).toEqual([]);
});
