import type { Page } from '@playwright/test';
import {
  boxOf,
  caseText,
  cursor,
  expectSuggestionsReady,
  expectTags,
  openCase,
  press,
  sweep,
  typeCase,
} from './support/annotate.ts';
import { createProject } from './support/project.ts';
import { expect, expectAccessible, openDemo, test } from './support/test.ts';

const STATEMENT =
  'She fell on the ward at night.\nShe denied suicidal thoughts and was given <b>lithium</b>.';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const marks = (page: Page, kind: string) => caseText(page).locator(`[data-kind=${kind}]`);

/** Typing a case in the demo asks for a project of one's own first. */
async function beginWithCase(page: Page, content: string, form?: 'Phrases only') {
  await openDemo(page, 'Annotate');
  await button(page, 'New case').click();
  await createProject(page, { withoutDemo: true });
  await typeCase(page, 'K-1', content, form);
  await button(page, 'Add it in English').click();
  await expect(button(page, 'Accepted')).toBeVisible();
}

async function chooseGroup(page: Page, typed: string) {
  await expect(page.getByRole('combobox', { name: 'Group', exact: true })).toBeFocused();
  await page.keyboard.type(typed);
  await press(page, 'Enter');
}

test('a sitting by mouse: tag, overlap, adjust, regroup, delete, label, undo and redo', async ({
  page,
}) => {
  await beginWithCase(page, STATEMENT);
  await expect(caseText(page).locator('p').last()).toContainText('<b>lithium</b>');

  await sweep(page, 'ell', 'the wa');
  await expectAccessible(page);
  await page.getByRole('option', { name: 'Accident' }).click();
  await sweep(page, 'ward', 'night.');
  await page.getByRole('option', { name: 'No group yet' }).click();
  const thoughts = await boxOf(page, 'thoughts');
  await page.mouse.dblclick(thoughts.left + 5, thoughts.middle);
  await page.getByRole('option', { name: 'Suicidality' }).click();
  await expectTags(page, [
    'fell on the ward | Accident',
    'ward at night | No group yet',
    'thoughts | Negated: Suicidality',
  ]);

  const suicidal = await boxOf(page, 'suicidal');
  await caseText(page).locator('[data-edge=start]').hover();
  await page.mouse.down();
  await page.mouse.move(suicidal.left + 12, suicidal.middle, { steps: 3 });
  await page.mouse.up();
  await expect(cursor(page)).toContainText('“suicidal thoughts”, negated');

  const night = await boxOf(page, 'night');
  await page.mouse.click(night.left + 5, night.middle);
  await button(page, 'Choose a group').click();
  await page.getByRole('option', { name: 'Hospital care' }).click();
  await caseText(page).locator('[data-name=Accident]').click();
  await button(page, 'Delete tag').click();
  const kept = ['ward at night | Hospital care', 'suicidal thoughts | Negated: Suicidality'];
  await expectTags(page, kept);

  await page.getByRole('button', { name: 'Undo: Delete a tag' }).click();
  await expectTags(page, ['fell on the ward | Accident', ...kept]);
  await page.getByRole('button', { name: 'Redo: Delete a tag' }).click();
  await expectTags(page, kept);
  await expect(marks(page, 'tag')).toHaveCount(2);

  await button(page, 'Declined').click();
  await button(page, 'Done').click();
  await expect(button(page, 'Declined')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('status', { name: 'Progress' })).toHaveText('1 of 1 case · 1 done');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);

  await page
    .getByRole('table', { name: 'Tags in this case' })
    .getByRole('button', { name: 'ward at night' })
    .click();
  await button(page, 'Tag it elsewhere').click();
  await expect(page.locator('nav [aria-current=page]')).toHaveText('Codebook');
});

test('a sitting by keyboard alone', async ({ page }) => {
  await beginWithCase(page, STATEMENT);
  await press(page, 'ArrowRight', 'ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Enter');
  await chooseGroup(page, 'accid');
  await press(page, 'Shift+ArrowRight', ',', '.');
  await expectTags(page, ['fell on the ward | Accident']);

  await press(
    page,
    'Home',
    'ArrowDown',
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'Shift+ArrowLeft',
    'Enter',
  );
  await chooseGroup(page, 'Itsetuhoisuus');
  await press(page, 'End', 'ArrowLeft', 'i');
  await expectTags(page, [
    'fell on the ward | Accident',
    'suicidal thoughts | Negated: Itsetuhoisuus',
    'lithium | No group yet',
  ]);
  await press(page, 'Enter');
  await chooseGroup(page, 'medication');
  await press(page, 't', 'Delete');
  const tags = [
    'suicidal thoughts | Negated: Itsetuhoisuus',
    'lithium | Medication (not psychosis)',
  ];
  await expectTags(page, tags);

  await press(page, '6', '2', 'u', 'm');
  await page.keyboard.type('Ask a colleague');
  await press(page, 'Escape', 'h');
  await expect(button(page, 'Declined')).toBeHidden();
  await press(page, '1', 'h', '?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Accept or reject');
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(caseText(page)).toBeFocused();

  await press(page, 'c');
  await expect(page.getByLabel('Case id')).toBeFocused();
  await page.keyboard.type('K-2');
  while (
    !(await page.getByRole('textbox', { name: 'Text' }).evaluate((box) => box.matches(':focus')))
  )
    await press(page, 'Tab');
  await page.keyboard.type('He slept.');
  await press(page, 'Tab', 'Tab', 'Enter');
  await expect(openCase(page)).toHaveText('K-2');
  await expect(caseText(page)).toBeFocused();
  await press(page, 'p');
  await expect(openCase(page)).toHaveText('K-1');
  await expectTags(page, tags);
  await expect(page.getByRole('main').getByRole('button', { pressed: true })).toHaveText([
    /Unsure/,
    /Incident in hospital/,
    /Declined/,
  ]);
  await expect(page.getByLabel('Note', { exact: true })).toHaveValue('Ask a colleague');

  await press(page, 'd');
  await expect(openCase(page)).toHaveText('K-2');
  await press(page, 'Control+z');
  await expect(openCase(page)).toHaveText('K-1');
  await expect(button(page, 'Unsure')).toHaveAttribute('aria-pressed', 'true');
});

test('suggestions are learned from a tag, become tags only when accepted, and follow rejection and undo', async ({
  page,
}) => {
  await beginWithCase(page, 'The overdose was noticed late.');
  await sweep(page, 'overdose');
  await chooseGroup(page, 'Suicidality');
  await press(page, 'c');
  await typeCase(page, 'K-2', 'Two overdoses followed. Later one more overdose came.');
  await expect(cursor(page)).toHaveText('Suggestion 1 of 2: “overdoses” – Suicidality');
  await expectTags(page, []);
  await expectAccessible(page);

  await press(page, 'a');
  await expectTags(page, ['overdoses | Suicidality']);
  await press(page, 'x');
  await expect(page.getByRole('button', { name: 'Undo: Reject a suggestion' })).toBeVisible();
  await expectSuggestionsReady(page);
  await expect(marks(page, 'suggestion')).toHaveCount(0);

  await press(page, 'Control+z', 'Control+z');
  await expect(marks(page, 'suggestion')).toHaveCount(2);
  await press(page, 'Shift+A');
  await expectTags(page, ['overdoses | Suicidality', 'overdose | Suicidality']);
});

test('a phrases-only case gains, corrects and loses phrases, and a known phrase takes its group', async ({
  page,
}) => {
  await beginWithCase(page, 'fell from bed\n\nverry calm', 'Phrases only');
  await press(page, 't', 'Enter');
  await chooseGroup(page, 'Accident');
  await press(page, 't', 'e');
  await page.getByRole('textbox', { name: 'Phrase', exact: true }).fill('very calm');
  await press(page, 'Enter');
  await expectTags(page, ['fell from bed | Accident', 'very calm | No group yet']);

  await expect(caseText(page)).toBeFocused();
  await press(page, 'c');
  await typeCase(page, 'K-2', 'sleepy', 'Phrases only');
  await press(page, 'w');
  await page.keyboard.type('Fell from bed');
  await press(page, 'Enter');
  await expectTags(page, ['sleepy | No group yet', 'Fell from bed | Accident']);
  await expectAccessible(page);
  await press(page, 'Escape', 't', 'Delete');
  await expect(caseText(page).locator('[data-start]')).toHaveText(['Fell from bed']);
  await press(page, 'Control+z');
  await expectTags(page, ['sleepy | No group yet', 'Fell from bed | Accident']);
});

test('a corrected text keeps its tags on their words, and offers the others for review', async ({
  page,
}) => {
  await beginWithCase(page, 'She fel on the ward at night.');
  await sweep(page, 'fel');
  await chooseGroup(page, 'Accident');
  await sweep(page, 'ward');
  await chooseGroup(page, 'Hospital care');
  await press(page, 'e');
  await page
    .getByRole('dialog')
    .getByLabel('Text')
    .fill('On Monday she fell on the ward at night.');
  await press(page, 'Escape', 'Escape');
  await expect(page.getByRole('alert')).toHaveText('Keep what you typed?');
  await button(page, 'Save').click();
  await expectTags(page, ['ward | Hospital care']);
  await expect(page.getByRole('region', { name: 'Tags to review' })).toContainText(
    'She fel on the ward',
  );
  await expectAccessible(page);
  await sweep(page, 'fell');
  await press(page, 'Escape');
  await button(page, 'Put on the selection').click();
  await expectTags(page, ['fell | Accident', 'ward | Hospital care']);
  await expect(page.getByRole('region', { name: 'Tags to review' })).toBeHidden();
});

test('nothing can be typed about a case until the demo has a passphrase', async ({ page }) => {
  await openDemo(page, 'Annotate');
  const asking = page.getByRole('dialog', { name: 'Create your project' });
  for (const key of ['e', 'm']) {
    await expect(caseText(page)).toBeFocused();
    await expect(page.getByRole('textbox')).toHaveCount(0);
    await press(page, key);
    await asking.getByRole('button', { name: 'Cancel' }).click();
  }
  await button(page, 'Write a note…').click();
  await createProject(page);
  await expect(openCase(page)).toHaveText('C-0001');
  await expect(page.getByRole('textbox', { name: 'Note' })).toBeVisible();
});

test('the queue filters, searches and ranks, and the guess stays hidden until asked for or labelled', async ({
  page,
}) => {
  await openDemo(page, 'Annotate');
  const guess = page.getByRole('status', { name: 'The model’s guess' });
  await expect(openCase(page)).toHaveText('C-0001');
  await press(page, 'f');
  await page.keyboard.type('c-0200');
  await press(page, 'Enter');
  await expect(openCase(page)).toHaveText('C-0200');
  await page.getByLabel('Find a case').clear();

  await page.getByLabel('Show', { exact: true }).selectOption('Not fully labelled');
  await expect(openCase(page)).toHaveText('C-0309');
  await page.getByLabel('Running estimate').check();
  await expect(page.getByRole('status', { name: 'Estimate' })).toContainText(
    /Right in \d+ of 308 cases/,
  );
  await expect(guess).toBeHidden();
  await press(page, '1');
  await expect(guess).toContainText('Guess:');
  await expect(page.getByRole('status', { name: 'Estimate' })).toContainText('of 309 cases');

  const names = page.getByRole('table', { name: 'Case queue' }).getByRole('button');
  const inOrder = await names.allTextContents();
  await page.getByLabel('Most informative first').check();
  await expect.poll(() => names.allTextContents()).not.toEqual(inOrder);
  const [current, next] = await names.allTextContents();
  expect(current).toBe('C-0309');
  await press(page, 'n');
  await expect(openCase(page)).toHaveText(next);
  await expect(guess).toBeHidden();
  await press(page, 'g');
  await expect(guess).toContainText('Guess:');
  await expectAccessible(page);
});
