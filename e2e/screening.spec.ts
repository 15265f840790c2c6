import { inventRegistry, registryCsv } from '../src/analyses/screen/invented-registry.ts';
import { finishExport } from './support/downloads.ts';
import { importFile } from './support/import.ts';
import { expectSaved, unlockProject } from './support/project.ts';
import { expect, expectAccessible, goTo, test } from './support/test.ts';

const patients = inventRegistry(400, 4, 30);
const csv = (name, some) => ({ name, buffer: Buffer.from(registryCsv(some)) });

test('a registry goes from import through filters and results to verdicts', async ({ page }) => {
  const press = (name) => page.getByRole('button', { name }).click();
  const tab = (name) => page.getByRole('tab', { name }).click();
  const summary = page.getByRole('status', { name: 'Summary' });

  await importFile(page, csv('registry.csv', patients.slice(0, -30)));
  await goTo(page, 'Review', 'Screening');
  await page.getByLabel('Outcome').selectOption({ label: 'OFI' });
  await expect(page.getByLabel('Event to find')).toHaveValue('1');
  await press('Use these');
  await expect(page.getByText('1,600 cases in use.')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: /OFI|Year/ })).toHaveCount(0);
  await expectAccessible(page);

  await tab('Audit filters');
  await press('Use the trauma study’s…');
  await page.getByLabel('Liver injury: field').selectOption('');
  await expectAccessible(page);
  await press('Add 11 of the 12 filters');
  await press('Add a filter…');
  await page.getByLabel('Condition 1: field').selectOption('Age');
  await page.getByLabel('Condition 1: test').selectOption('>');
  await page.getByLabel('Condition 1: value').fill('old');
  await press('Save the filter');
  await expect(page.getByRole('alert')).toContainText('Give a number');
  await page.getByLabel('Condition 1: value').fill('80');
  await press('Add a condition');
  await page.getByLabel('Condition 2: field').selectOption('Sex');
  await page.getByLabel('Condition 2: value').selectOption('Female');
  const old = patients
    .slice(0, -30)
    .filter(({ fields }) => fields.Age > 80 && fields.Sex === 'Female');
  await expect(page.getByText(`It flags ${old.length} cases`)).toBeVisible();
  await press('Save the filter');
  const rule = page.getByRole('button', { name: 'Age is over 80 and Sex is Female', exact: true });
  await press(/^Remove Age is over 80/);
  await expect(rule).toHaveCount(0);
  await press(/^Undo/);
  await expect(rule).toBeVisible();

  await press('Export filters…');
  const { buffer } = await finishExport(page);
  await press(/^Remove Age is over 80/);
  const choosing = page.waitForEvent('filechooser');
  await press('Import filters…');
  await (await choosing).setFiles({ name: 'filters.json', mimeType: 'application/json', buffer });
  await expect(rule).toBeVisible();
  await expect(page.getByRole('button', { name: /^Remove / })).toHaveCount(12);

  await press('Run screening');
  await press('Cancel');
  await press('Run it now');
  await expect(summary).toContainText(
    /95% of events means reading \d+ of 400 cases a year, against \d+ with/,
    { timeout: 120_000 },
  );
  await page.getByRole('slider').fill('80');
  await expect(summary).toContainText('find 80% of events');
  await press('Use for the worklist');
  for (const [view, title] of [
    ['Year by year', 'Sensitivity reached in the following year'],
    ['Calibration and benefit', 'Decision curve'],
    ['What matters', 'Fall in AUC when a field is shuffled'],
    ['Cases and methods', 'Case flow'],
  ]) {
    await page.getByText(view, { exact: true }).click();
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
  }
  await expectAccessible(page);
  await press(/^Export$/);
  await page.getByRole('menuitem', { name: 'Report…' }).click();
  const report = (await finishExport(page)).buffer.toString();
  expect(report).toContain('Aiming to find 80% of events');
  expect(report.match(/<figure>/g)).toHaveLength(6);
  await press(/^Export$/);
  await page.getByRole('menuitem', { name: 'Predictions…' }).click();
  const predictions = (await finishExport(page, /commas/)).buffer.toString();
  expect(predictions).toMatch(/Blend of both, risk.*\s+T-\d+,20\d\d,[01],/);

  await tab('Worklist');
  await press('Import new cases');
  await importFile(page, csv('new.csv', patients.slice(-30)));
  await expectSaved(page);
  await page.reload();
  await unlockProject(page);
  await goTo(page, 'Review', 'Screening');
  await expect(summary).toContainText('find 80% of events');
  await expect(page.getByText('Out of date')).toHaveCount(0);
  await tab('Worklist');
  await expect(summary).toContainText(/of 30 waiting cases to read.* 3 drawn at random/);
  await expect(page.getByRole('list', { name: 'Reasons' })).toBeVisible();
  await expectAccessible(page);
  const first = (await page.getByRole('heading', { name: /^Case T-/ }).innerText()).slice(5);
  await page.keyboard.press('1');
  await expect(page.getByText('Reviewed (1)')).toBeVisible();
  await press('Export worklist…');
  const exported = (await finishExport(page, /commas/)).buffer.toString();
  expect(exported.trim().split('\n')).toHaveLength(31);
  expect(exported).toMatch(new RegExp(`${first},Reviewed,no,0\\.\\d+,yes,.*,1\\s`));
  await tab('Results');
  await expect(page.getByText('Out of date')).toBeVisible();
});

test('the demo opens with the study’s filters mapped', async ({ page }) => {
  await page.getByText('More synthetic demos').click();
  await page.getByRole('button', { name: 'Screening' }).click();
  await expect(page.getByText('Synthetic, model-labelled')).toBeVisible();
  await page.getByRole('tab', { name: 'Audit filters' }).click();
  await expect(page.getByRole('button', { name: /^Remove / })).toHaveCount(12);
  await expectAccessible(page);
});
