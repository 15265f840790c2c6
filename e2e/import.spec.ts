import { docxFile, pdfFile, textFile, workbookFile } from '../src/formats/testing.ts';
import { chooseFiles, confirmImport, importFile } from './support/import.ts';
import { chooseFromProjectMenu, createProject } from './support/project.ts';
import { expect, expectAccessible, goTo, openDemo, test } from './support/test.ts';

const given = ({ name, bytes }) => ({ name, buffer: Buffer.from(bytes) });
const file = (text, name) => given(textFile(text, name));
const outcome = (page) => page.getByRole('region', { name: 'What will change' });
const caseRow = (page, name) =>
  page
    .getByRole('table', { name: 'Cases' })
    .getByRole('row')
    .filter({ has: page.getByRole('button', { name, exact: true }) });

const CLAIMS = `Vahingot 2015

tunnus;Lausunto;Ratkaisu;Saapumispäivä;Ikä
0071;Potilas kaatui osastolla ja lääkitys viivästyi;Korvattu;03/04/2015;34
71;<b>Rauhallinen</b> mutta ei nukkunut;korvattu ;05/06/2015;ei tiedossa
72;=1+1;Hylätty;05/07/2015;999
73;Poistui osastolta ilman lupaa;Hylätty;05/08/2015;51
`;

test('a typed spreadsheet is previewed, settled and imported in one undo step', async ({
  page,
}) => {
  await page.getByRole('button', { name: /^Import/ }).click();
  await expectAccessible(page);
  await chooseFiles(page, { name: 'Vahingot.csv', buffer: Buffer.from(CLAIMS, 'latin1') });
  await expect(outcome(page)).toContainText('4 cases will be added.');
  await expect(outcome(page)).toContainText('read “korvattu ” as “Korvattu”');
  await expect(page.getByLabel('Use Ratkaisu as')).toHaveValue('label');
  await expect(page.getByLabel('Language of the texts')).toHaveValue('fi');
  await expect(page.getByRole('button', { name: 'Import 4 cases' })).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole('button', { name: '3 April 2015' }).click();
  await page.getByRole('button', { name: 'Count it as missing' }).click();
  await page.getByText('Missing values and other settings').click();
  await page.getByLabel('Codes for a missing value').fill('999');
  await expect(page.getByLabel('Type of Ikä')).toHaveValue('number');
  await expect(page.getByRole('cell', { name: '34 · 51' })).toBeVisible();
  await confirmImport(page);

  await expect(caseRow(page, '0071')).toContainText('lääkitys viivästyi');
  await expect(caseRow(page, '0071')).toContainText('2015-04-03');
  await expect(caseRow(page, '71')).toContainText('<b>Rauhallinen</b>');
  await expect(caseRow(page, '72')).not.toContainText('999');
  await page.keyboard.press('Control+z');
  await expect(caseRow(page, '0071')).toHaveCount(0);
});

test('pasted phrases become cases, and a dropped workbook joins a column from the chosen sheet', async ({
  page,
}) => {
  await page.getByRole('button', { name: /^Import/ }).click();
  await expect(page.getByText('Drop your files here')).toBeVisible();
  await page.evaluate((cells) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', cells);
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, 'id\tphrase\tgroup\tclass\nA1\tfell\tFall\tX\n\twrong dose\t\t\nB2\tfelt unsafe\tFear\tY\n');
  await expect(outcome(page)).toContainText('3 tagged phrases');
  await page.getByRole('tab', { name: 'First cases' }).click();
  await expect(page.getByRole('article', { name: 'A1' })).toContainText('wrong dose');
  await expectAccessible(page);
  await confirmImport(page);

  await page
    .getByRole('main')
    .getByRole('button', { name: /^Import/ })
    .click();
  await expect(page.getByText('Drop your files here')).toBeVisible();
  const { bytes } = workbookFile({
    Old: [
      ['id', 'ward'],
      ['A1', 'East'],
    ],
    New: [
      ['id', 'ward'],
      ['A1', 'North'],
      ['B2', 'South'],
      ['C3', 'West'],
    ],
  });
  await page.evaluate(
    (numbers) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(numbers)], 'Wards.xlsx'));
      dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
    },
    [...bytes],
  );
  await page.getByLabel('Sheet').selectOption('New');
  await expect(outcome(page)).toContainText('2 cases will be updated.');
  await expect(page.getByLabel('Add 1 case that the project lacks')).not.toBeChecked();
  await confirmImport(page);
  await expect(caseRow(page, 'A1')).toContainText('North');
  await expect(caseRow(page, 'C3')).toHaveCount(0);
});

test('Word, PDF and text files are a case each, and a scan says that it has no text', async ({
  page,
}) => {
  const files = [
    docxFile('1.docx', ['Päätös viivästyi']),
    pdfFile('2.pdf', ['Wrong dose']),
    textFile('Fell', '3.txt'),
  ];
  await chooseFiles(page, [...files, pdfFile('4.pdf', ['']), pdfFile('5.pdf', [''])].map(given));
  await expect(page.getByRole('alert')).toContainText(/4.pdf has no text layer.*5.pdf/);
  await importFile(page, files.map(given));
  await expect(caseRow(page, '1')).toContainText('Päätös viivästyi');
  await expect(caseRow(page, '2')).toContainText('Wrong dose');
  await expect(caseRow(page, '3')).toContainText('Fell');
});

test('a changed text is kept unless asked for, and its stranded tags go to review', async ({
  page,
}) => {
  const line = (text, label) => file(JSON.stringify({ id: 'A1', text, label }), 'a.jsonl');
  await importFile(
    page,
    line('😟 She fell on the ward. Then a wrong dose.', [
      [6, 10, 'Fall'],
      [31, 41, 'Dose'],
    ]),
  );
  await chooseFiles(page, line('Now: 😟 She fell on the ward. Then a right dose.', []));
  await expect(outcome(page)).toContainText('The text has changed in 1 case: “A1”.');
  await expect(outcome(page).getByRole('button', { name: 'Import' })).toBeDisabled();
  await page.getByText('Use the new text').click();
  await confirmImport(page);
  const review = page.getByRole('region', { name: 'Tags to review' });
  await expect(review).toContainText('wrong dose');
  await expect(review).not.toContainText('Fall');
});

test('a file that cannot be imported says why, and nothing is lost', async ({ page }) => {
  await importFile(page, file('id,text\nA1,Fell on the ward'));
  for (const [text, message] of [
    ['', 'cases.csv is empty'],
    ['id,label\nB1,A\nB2,B', 'No column is usable'],
    ['id,text\nB1,Fell\nB1,Slept', '“B1” is on two different cases: rows 2 and 3'],
  ]) {
    await chooseFiles(page, file(text));
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('button', { name: /^Import \d/ })).toHaveCount(0);
  }
  await page.getByLabel('Use id as').selectOption('Patient or other unit');
  await expect(outcome(page)).toContainText('2 cases will be added.');
  await goTo(page, 'Cases');
  await expect(page.getByRole('table', { name: 'Cases' }).getByRole('row')).toHaveCount(2);
  await expect(caseRow(page, 'A1')).toContainText('Fell on the ward');
});

test('from the demo, an import survives backing out, and can start a project of its own', async ({
  page,
}) => {
  await openDemo(page, 'Cases');
  await chooseFiles(page, file('id,text\nA1,Fell on the ward'));
  await page.getByRole('button', { name: 'Import 1 case' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Import 1 case' }).click();
  await createProject(page, { withoutDemo: true });
  await expect(caseRow(page, 'A1')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Cases' }).getByRole('row')).toHaveCount(2);
});

test('locking the project takes an open preview off the screen', async ({ page }) => {
  await importFile(page, file('id,text\nA1,Fell on the ward'));
  await chooseFiles(page, file('id,text\nA2,Wrong dose'));
  await expect(page.getByText('Wrong dose')).toBeVisible();
  await chooseFromProjectMenu(page, 'Lock now');
  await expect(page.getByText('Wrong dose')).toHaveCount(0);
});
