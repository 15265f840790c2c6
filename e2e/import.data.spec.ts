import { readdirSync, readFileSync } from 'node:fs';
import { dataFile } from '../bench/support/programs.ts';
import { readTable } from '../src/formats/read-table.ts';
import { compareCells } from '../src/table/compare.ts';
import { cellAt, columnNamed } from '../src/table/table.ts';
import { finishExport } from './support/downloads.ts';
import { chooseFiles, confirmImport, importFile } from './support/import.ts';
import { expect, test } from './support/test.ts';

async function rowsOf(file, names) {
  const table = await readTable(file);
  const columns = names.map((name) => columnNamed(table, name));
  return Array.from({ length: table.rows }, (_, row) =>
    columns.map((column) => cellAt(column, row)).join('|'),
  ).sort(compareCells);
}

async function exported(page, item, names) {
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('menuitem', { name: item }).click();
  const { name, buffer } = await finishExport(page, /CSV/);
  return rowsOf({ name, bytes: buffer }, names);
}

test('sentences import with their role as the label and their decision as the unit', async ({
  page,
}) => {
  const path = dataFile('ptsd-claims/sentences.csv');
  await chooseFiles(page, path);
  await expect(page.getByRole('alert')).toContainText('is on two different cases');
  await page.getByLabel('Keep every row as its own case').check();
  await expect(page.getByText('8,818 labels in the new set “role”')).toBeVisible();
  await confirmImport(page);
  expect(await exported(page, 'Cases…', ['unit', 'text', 'role'])).toEqual(
    await rowsOf({ name: path, bytes: readFileSync(path) }, ['doc_id', 'text', 'role']),
  );
});

test('every tag of a tagged JSONL file is on the right words', async ({ page }) => {
  const path = dataFile('disease-phrases/train.jsonl');
  const expected = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .flatMap((line) => {
      const { id, text, label } = JSON.parse(line);
      const letters = Array.from(text);
      return label.map(([start, end, group]) =>
        [id, start, letters.slice(start, end).join(''), group].join('|'),
      );
    });
  await importFile(page, path);
  expect(await exported(page, 'Tags…', ['id', 'start', 'phrase', 'group'])).toEqual(
    expected.sort(compareCells),
  );
});

test('every tag of a brat collection is on its quote', async ({ page }) => {
  const paths = readdirSync(dataFile('formats/brat')).map((name) =>
    dataFile(`formats/brat/${name}`),
  );
  const expected = paths
    .filter((path) => path.endsWith('.ann'))
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(/^T\d+\t(\S+) (\d+) \d+\t(.*)$/gm)])
    .map((match) => match.slice(1).join('|'));
  await importFile(page, paths);
  expect(await exported(page, 'Tags…', ['group', 'start', 'phrase'])).toEqual(
    expected.sort(compareCells),
  );
});
