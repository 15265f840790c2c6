import { caseText, expectTags, sweep } from './support/annotate.ts';
import { PAGE_URL } from './support/browser.ts';
import { importFile } from './support/import.ts';
import { chooseProjectFile, downloadProject, submitPassphrase } from './support/project.ts';
import { expect, expectAccessible, goTo, test, watchForTrouble } from './support/test.ts';

const SAMPLE_PASSPHRASE = 'amber ferry winter chalk';
const TEXT = 'The patient fell on the ward after a wrong dose of lithium.';
const CASES = ['Accepted', 'Declined', 'Declined'].map((decision, index) => ({
  id: `K${index + 1}`,
  text: `${TEXT} Claim ${index + 1}.`,
  label: [
    [12, 16, 'Falls'],
    [37, 47, 'Drugs'],
  ],
  decision,
}));

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function openCase(page, name) {
  await goTo(page, 'Cases');
  await button(page, name).click();
  await expect(caseText(page)).toContainText(`Claim ${name.slice(1)}`);
}

async function rateAsColleague(browser, sample) {
  const page = await browser.newPage();
  const trouble = watchForTrouble(page);
  await page.goto(PAGE_URL);
  await chooseProjectFile(page, sample);
  await submitPassphrase(page, SAMPLE_PASSPHRASE);
  await expect(page.getByRole('table', { name: 'Cases' })).toContainText('K1');
  await expect(page.getByRole('table', { name: 'Cases' })).not.toContainText(/Accepted|Declined/);

  for (const [name, decision] of [
    ['K3', 'Accepted'],
    ['K2', 'Declined'],
    ['K1', 'Accepted'],
  ]) {
    await openCase(page, name);
    await page.getByRole('button', { name: decision }).click();
    await expect(page.getByRole('button', { name: decision, pressed: true })).toBeVisible();
  }
  await expectTags(page, []);
  await sweep(page, 'fell');
  await page.getByRole('option', { name: 'Falls' }).click();
  await sweep(page, 'wrong', 'lithium');
  await page.getByRole('option', { name: 'Drugs' }).click();
  await expectTags(page, ['fell | Falls', 'wrong dose of lithium | Drugs']);
  expect(trouble).toEqual([]);
  return downloadProject(page);
}

async function merge(page, file) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Merge a returned file…').click();
  await (await choosing).setFiles(file);
  await page.getByLabel('The sample’s passphrase').fill(SAMPLE_PASSPHRASE);
  await button(page, 'Merge').click();
}

test('a blind sample goes to a second rater, merges back once, and differences are settled', async ({
  page,
  browser,
}) => {
  await importFile(page, {
    name: 'claims.jsonl',
    buffer: Buffer.from(CASES.map((one) => JSON.stringify(one)).join('\n')),
  });
  await goTo(page, 'Raters');
  await button(page, 'Send a sample…').click();
  await page.getByLabel('The other rater’s name').fill('Second rater');
  await page.getByLabel('Passphrase for the sample', { exact: true }).fill(SAMPLE_PASSPHRASE);
  await page.getByLabel('Passphrase for the sample again').fill(SAMPLE_PASSPHRASE);
  const downloading = page.waitForEvent('download');
  await button(page, 'Save the sample').click();
  const returned = await rateAsColleague(browser, await (await downloading).path());

  await goTo(page, 'Codebook');
  await button(page, 'Drugs').click();
  await button(page, 'Edit…').click();
  await page.getByLabel('Name').fill('Medication');
  await button(page, 'Save').click();

  await goTo(page, 'Raters');
  await merge(page, returned);
  await expect(
    page.getByRole('dialog', { name: 'Merged 3 cases from Second rater' }),
  ).toBeVisible();
  await button(page, 'Done').click();
  await merge(page, returned);
  await expect(page.getByRole('dialog', { name: 'Nothing new to merge' })).toBeVisible();
  await button(page, 'Done').click();

  await expect(page.getByText('The raters agree on 2 of 3 cases, 67%.')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Cohen’s kappa' })).toContainText('0.40');
  await expect(page.getByRole('row', { name: 'Medication' }).getByRole('cell')).toContainText([
    'Medication',
    '1',
    '1',
    '0%',
    '100%',
  ]);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Differences (2)' }).click();
  await button(page, 'Take all from Second rater').click();
  await expectAccessible(page);
  await button(page, 'Settle and go on').click();
  await expect(page.getByRole('heading', { name: 'Settle K3' })).toBeVisible();
  await page.getByLabel('decision').selectOption('Accepted');
  await button(page, 'Settle and go on').click();
  await expect(page.getByRole('tab', { name: 'Differences', exact: true })).toBeVisible();

  await page.getByRole('tab', { name: 'Audit trail' }).click();
  await page.getByLabel('Search the trail').fill('second rater');
  await expect(page.getByRole('row', { name: 'Label a case' })).toHaveCount(3);
  await goTo(page, 'Cases');
  await expect(page.getByRole('row', { name: 'K3' })).toContainText('Accepted');
  await openCase(page, 'K1');
  await expectTags(page, ['fell | Falls', 'wrong dose | Medication']);
});
