import { readFileSync } from 'node:fs';
import { PAGE_URL } from './support/browser.ts';
import { importFile } from './support/import.ts';
import { addPhrase, enterPhrase, expectPhrase, openCase, typeCase } from './support/phrases.ts';
import { test as withProfile } from './support/profile.ts';
import {
  beginEmptyProject,
  chooseFromProjectMenu,
  chooseProjectFile,
  downloadProject,
  expectSaved,
  submitPassphrase,
  unlockProject,
} from './support/project.ts';
import { expect, expectAccessible, goTo, openDemo, test } from './support/test.ts';

async function beginWork(page) {
  await beginEmptyProject(page);
  await typeCase(page, 'A1', 'first phrase');
  await expectSaved(page);
}

async function lockAndGoToStart(page) {
  await chooseFromProjectMenu(page, 'Lock now');
  await page
    .getByRole('dialog', { name: /^Unlock/ })
    .getByText('Cancel')
    .click();
}

async function openFile(page, file) {
  await chooseProjectFile(page, file);
  await submitPassphrase(page);
  await openCase(page, 'A1');
}

const asFile = (buffer) => ({ name: 'a.claimbench', mimeType: 'application/octet-stream', buffer });
const fileButton = (page) => page.getByTitle('Save to file');

withProfile(
  'a browser killed in 20 bursts of edits keeps all that showed as saved',
  async ({ profile }) => {
    withProfile.setTimeout(900_000);
    let page = await profile.launch();
    await beginEmptyProject(page);
    await typeCase(page, 'A1', 'phrase 1');
    // What the user sees at one instant: the phrases, and whether they count as saved.
    const look = () =>
      page.evaluate(() => ({
        phrases: Array.from(document.querySelectorAll('p[data-start]'), (line) => line.textContent),
        isSaved: document.querySelector('[aria-label="Save state"]').textContent === 'Saved',
      }));
    const numbered = (count) => Array.from({ length: count }, (_, index) => `phrase ${index + 1}`);
    let typed = 1;

    for (let burst = 0; burst < 20; burst++) {
      const kill = await profile.killer();
      for (let edit = 0; edit <= burst % 3; edit++) await enterPhrase(page, `phrase ${++typed}`);
      for (let seen; !seen?.isSaved || seen.phrases.length < typed;) seen = await look();
      const saved = typed;
      // Every other kill comes the moment "Saved" shows, and the rest in the middle of further edits.
      if (burst % 2 === 1) for (const _ of [1, 2]) await enterPhrase(page, `phrase ${++typed}`);
      await kill();

      page = await profile.launch();
      await unlockProject(page);
      await openCase(page, 'A1');
      await expectPhrase(page, `phrase ${saved}`);
      const { phrases } = await look();
      expect(phrases).toEqual(numbered(phrases.length));
      typed = phrases.length;
    }
  },
);

withProfile(
  'work outlasts the browser, and the file restores it once site data is cleared',
  async ({ profile }) => {
    let page = await profile.launch();
    await beginWork(page);
    await expect(fileButton(page)).toHaveText('No file yet');
    const file = readFileSync(await downloadProject(page));
    await expect(fileButton(page)).toHaveText('File up to date');
    await profile.close();

    page = await profile.launch();
    await expect(page.getByRole('listitem')).toContainText('File up to date');
    await expectAccessible(page);
    await unlockProject(page);
    await openCase(page, 'A1');
    await expectPhrase(page, 'first phrase');
    await lockAndGoToStart(page);

    const session = await page.context().newCDPSession(page);
    await session.send('Storage.clearDataForOrigin', { origin: 'file://', storageTypes: 'all' });
    await page.reload();
    await chooseProjectFile(page, asFile(file.subarray(0, -1)));
    await expect(page.getByRole('alert')).toContainText('This file is cut short');
    await expect(page.getByRole('listitem')).toHaveCount(0);
    await openFile(page, asFile(file));
    await expectPhrase(page, 'first phrase');

    // Cleared while it is open, the project is stored again.
    await addPhrase(page, 'second phrase');
    await expectSaved(page);
    await session.send('Storage.clearDataForOrigin', {
      origin: 'file://',
      storageTypes: 'indexeddb',
    });
    await addPhrase(page, 'third phrase');
    await expectSaved(page);
    await page.reload();
    await unlockProject(page);
    await expectPhrase(page, 'second phrase');
    await expectPhrase(page, 'third phrase');
  },
);

test('the demo keeps its edits and its place through a reload, and can be reset', async ({
  page,
}) => {
  await openDemo(page);
  await page
    .getByRole('row', { name: /C-0001/ })
    .getByRole('checkbox')
    .check();
  await page.getByRole('button', { name: 'Delete' }).click();
  await goTo(page, 'Codebook');
  await expectSaved(page);
  await page.reload();
  await expect(page.locator('nav [aria-current=page]')).toHaveText('Codebook');
  await goTo(page, 'Cases');
  await expect(page.getByRole('row', { name: /C-0002/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /C-0001/ })).toHaveCount(0);
  await chooseFromProjectMenu(page, 'Reset the demo');
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(page.getByRole('row', { name: /C-0001/ })).toBeVisible();
});

test('a second tab is kept out until the first lets go', async ({ page, context }) => {
  await beginWork(page);
  const second = await context.newPage();
  await second.goto(PAGE_URL);
  await second.getByRole('button', { name: /^Unlock/ }).click();
  await submitPassphrase(second);
  await expect(second.getByRole('alert')).toContainText('open in another tab');

  await addPhrase(page, 'second phrase');
  await lockAndGoToStart(page);
  await unlockProject(second);
  await openCase(second, 'A1');
  await expectPhrase(second, 'second phrase');
});

test('a file replaces the browser’s copy only if it holds all of it', async ({ page, browser }) => {
  await beginWork(page);
  const older = await downloadProject(page);
  await addPhrase(page, 'added here');
  await expect(fileButton(page)).toHaveText('File 1 change behind');
  const current = await downloadProject(page);
  await lockAndGoToStart(page);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(PAGE_URL);
  await openFile(elsewhere, current);
  await addPhrase(elsewhere, 'added elsewhere');
  const newer = readFileSync(await downloadProject(elsewhere));
  await addPhrase(elsewhere, 'diverged elsewhere');
  const diverged = readFileSync(await downloadProject(elsewhere));
  await elsewhere.close();

  await chooseProjectFile(page, older);
  await expect(page.getByRole('dialog')).toContainText('1 change that the file lacks.');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await openFile(page, asFile(newer));
  await expectPhrase(page, 'added elsewhere');
  await addPhrase(page, 'diverged here');
  await lockAndGoToStart(page);

  await chooseProjectFile(page, asFile(diverged));
  await expect(page.getByRole('dialog')).toContainText('the file has 1 change of its own');
  await page.getByRole('button', { name: 'Open the file as a copy' }).click();
  await submitPassphrase(page);
  await openCase(page, 'A1');
  await expectPhrase(page, 'diverged elsewhere');
  await chooseFromProjectMenu(page, 'Remove from this browser');
  await expect(page.getByRole('dialog')).toContainText('all of it will be lost');
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Remove', exact: true }).click(),
  ]);
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await unlockProject(page);
  await openCase(page, 'A1');
  await expectPhrase(page, 'diverged here');
});

withProfile(
  'a full store is reported, and neither locking nor the file loses the work',
  async ({ profile }) => {
    const page = await profile.launch();
    const session = await page.context().newCDPSession(page);
    await session.send('Storage.overrideQuotaForOrigin', { origin: 'file://', quotaSize: 500_000 });
    await beginEmptyProject(page);
    await expectSaved(page);
    const rows = Array.from(
      { length: 300 },
      (_, row) => `A${row},${`Fell on ward ${row}. `.repeat(200)}`,
    );
    await importFile(page, {
      name: 'cases.csv',
      buffer: Buffer.from(`id,text\n${rows.join('\n')}`),
    });
    await expect(page.getByRole('alert')).toContainText('storage is full');
    await expect(page.getByRole('status', { name: 'Save state' })).toHaveText('Not saved');
    await expectAccessible(page);

    await chooseFromProjectMenu(page, 'Lock now');
    await expect(page.getByRole('alert')).toContainText('could not store its latest work');
    await expect(page.locator('body')).not.toContainText('Fell on ward');
    await unlockProject(page);
    const file = readFileSync(await downloadProject(page));
    await profile.close();

    const roomy = await profile.launch();
    await openFile(roomy, asFile(file));
    await expectPhrase(roomy, 'Fell on ward 1.');
    await expectSaved(roomy);
  },
);

test('closing asks first while work is only in the browser', async ({ page }) => {
  const questions = [];
  page.on('dialog', (dialog) => {
    questions.push(dialog.type());
    return dialog.accept();
  });
  await beginWork(page);
  await page.reload();
  expect(questions).toEqual(['beforeunload']);
  await unlockProject(page);
  await downloadProject(page);
  await expect(fileButton(page)).toHaveText('File up to date');
  await page.reload();
  expect(questions).toEqual(['beforeunload']);
});

test('a crashed worker is reported, and the saved work is still there', async ({ page }) => {
  await beginEmptyProject(page);
  await expectSaved(page);
  await page.workers()[0].evaluate(() => {
    // The error reaches the page as a real one would, and stays out of the console.
    addEventListener('message', () => reportError(new Error('Out of order')), { once: true });
  });
  await page.evaluate(() => addEventListener('error', (event) => event.preventDefault()));
  await goTo(page, 'Codebook');
  await expect(page.getByRole('dialog', { name: 'Claimbench has stopped' })).toBeVisible();
  await page.getByRole('button', { name: 'Start again' }).click();
  await unlockProject(page);
});

withProfile(
  'a chosen file is kept up to date, and left alone once it holds other work',
  async ({ profile }) => {
    // No test can work the system's picker. A served page has a private folder, whose files stand in.
    const page = await profile.launch();
    profile.troubles.pop();
    await page.route('http://localhost/', (route) =>
      route.fulfill({ path: new URL(PAGE_URL).pathname }),
    );
    await page.addInitScript(() => {
      window.showSaveFilePicker = async () =>
        (await navigator.storage.getDirectory()).getFileHandle('work.claimbench', { create: true });
    });
    await page.goto('http://localhost/');
    const readChosen = async () =>
      Buffer.from(
        await page.evaluate(async () => {
          const file = await (await showSaveFilePicker()).getFile();
          return [...new Uint8Array(await file.arrayBuffer())];
        }),
      );
    await beginWork(page);
    await page.keyboard.press('Control+s');
    await expect(page.getByText('changes go there by themselves')).toBeVisible();
    await chooseFromProjectMenu(page, 'Lock now');
    await unlockProject(page);
    await addPhrase(page, 'second phrase');
    await expect(fileButton(page)).toHaveText('File up to date');

    const colleague = await page.context().newPage();
    await colleague.goto(PAGE_URL);
    await openFile(colleague, asFile(await readChosen()));
    await expectPhrase(colleague, 'second phrase');
    await addPhrase(colleague, 'a colleague’s phrase');
    const theirs = readFileSync(await downloadProject(colleague));
    await page.evaluate(
      async (bytes) => {
        const stream = await (await showSaveFilePicker()).createWritable();
        await stream.write(Uint8Array.from(bytes));
        await stream.close();
      },
      [...theirs],
    );

    await addPhrase(page, 'third phrase');
    await expect(page.getByRole('alert')).toContainText('saved somewhere else');
    expect(await readChosen()).toEqual(theirs);
  },
);

test('an unavailable store is reported, and the work can still go to a file', async ({ page }) => {
  await page.getByRole('button', { name: 'Begin an empty project' }).waitFor();
  await page.workers()[0].evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Blocked by policy', 'SecurityError');
    };
  });
  await beginEmptyProject(page);
  await expect(page.getByRole('alert')).toContainText('storage is unavailable (Blocked by policy)');
  await downloadProject(page);
  await expect(page.getByRole('alert')).toContainText('Your work so far is safe in its file');
});
