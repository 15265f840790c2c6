import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dataFile } from '../../bench/support/programs.ts';
import { cellAt } from '../table/table.ts';
import { readTable } from './read-table.ts';

const bytesOf = (path) => readFileSync(dataFile(`formats/${path}`));

async function recordsOf(path, options) {
  const { rows, columns } = await readTable({ name: path, bytes: bytesOf(path) }, options);
  return Array.from({ length: rows }, (_, row) =>
    Object.fromEntries(columns.map((column) => [column.name, cellAt(column, row)])),
  );
}

test.each(readdirSync(dataFile('formats/csv/csvs')))('%s gives its expected JSON', async (name) => {
  const asText = (await recordsOf(`csv/csvs/${name}`)).map((record) =>
    Object.fromEntries(Object.entries(record).map(([key, cell]) => [key, String(cell ?? '')])),
  );
  const expected = String(bytesOf(`csv/json/${name.replace('.csv', '.json')}`));
  // A copy of the corpus may have had its line ends converted, which the JSON's escapes survive.
  const hasReturns = bytesOf(`csv/csvs/${name}`).includes('\r');
  expect(asText).toEqual(JSON.parse(hasReturns ? expected : expected.replaceAll('\\r', '')));
});

const workbooks = readdirSync(dataFile('formats/xlsx'), { recursive: true, encoding: 'utf8' });

test.each(workbooks.filter((name) => name.endsWith('.xlsx')))('%s has a table', async (name) => {
  const { columns } = await readTable({ name, bytes: bytesOf(`xlsx/${name}`) });
  expect(columns.length).toBeGreaterThan(0);
});

test.each([
  ['extdata/deaths.xlsx', 10, { Name: 'David Bowie', Age: 69, 'Date of birth': '1947-01-08' }],
  ['iris-google-doc.xlsx', 150, { 'Sepal.Length': 5.1, Species: 'setosa' }],
  ['Ekaterinburg_IP_9.xlsx', 2191, { 'Дата регистрации': '2004-05-27' }],
  ['currency-formats-xlsx.xlsx', 2, { cost_EUR: 0.5, cost_CHF: 0.5 }],
  ['dates-1900-LibreOffice.xlsx', 1, { 'Column 1': '2000-01-01', 'Column 5': '2000-01-01' }],
  ['dates-leap-year-1900-xlsx.xlsx', 7, { dttm: '1900-01-01T08:00:00' }],
  ['color-date-xlsx.xlsx', 8, { 'Column 1': 0 }],
  ['nonstandard-xml-ns-prefix.xlsx', 2, { a: 1, b: 3 }],
  ['richtext-coloured.xlsx', 1, { abcd: 'tvalrval1rval2' }],
  ['inlineStr.xlsx', 1, { ID: 'RQ11610' }],
  [
    'types.xlsx',
    4,
    { blank: null, boolean: 'true', date: '2017-02-27', numeric: 1, text: 'hello' },
  ],
])('%s has %i rows and the right first one', async (name, count, first) => {
  const records = await recordsOf(`xlsx/${name}`);
  expect(records).toHaveLength(count);
  expect(records[0]).toMatchObject(first);
});

test('times agree with the same times written out', async () => {
  const records = await recordsOf('xlsx/datetime-rounding.xlsx');
  expect(records.map(({ dttm }) => dttm)).toEqual(records.map(({ dttm_string }) => dttm_string));
});
