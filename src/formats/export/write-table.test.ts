import { unzipSync, strFromU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { timeOf } from '../../table/dates.ts';
import { tableOfRecords } from '../../table/from-records.ts';
import { cellAt } from '../../table/table.ts';
import { readTable } from '../read-table.ts';
import { writeTable } from './write-table.ts';

const records = [
  { id: '0071', text: '=1+1', dose: 2.5 },
  { id: '71', text: '- fell', dose: -0.125 },
  { id: '72', text: '<b>calm</b>; "päätös", 😟', dose: null },
  { id: '73', text: 'Admitted.\r\nFell on ward.\f_x0041_', dose: 1234 },
  { id: '74', text: "'=already quoted", dose: 0 },
];
const dates = ['2016-01-01', '2016-01-02T14:30:00', '2016-02-03', '2016-03-04', '2016-12-31'];
const table = tableOfRecords(records, {
  id: ({ id }) => id,
  text: ({ text }) => text,
  dose: ({ dose }) => dose,
});
table.columns.push({ type: 'date', name: 'date', values: Float64Array.from(dates, timeOf) });

const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
const cellsOf = ({ rows, columns }) =>
  columns.map((column) => [
    column.name,
    ...Array.from({ length: rows }, (_, row) => cellAt(column, row)),
  ]);

describe.each([
  ['xlsx', 'cases.xlsx'],
  ['comma', 'cases.csv'],
  ['semicolon', 'cases.csv'],
])('%s', (format, name) => {
  test('reads back as it was written', async () => {
    const bytes = await bytesOf(await writeTable(table, format));
    expect(cellsOf(await readTable({ name, bytes }))).toEqual(cellsOf(table));
  });
});

test('CSV for Finnish Excel has a byte-order mark, semicolons, decimal commas and no formula', async () => {
  const text = Buffer.from(await bytesOf(await writeTable(table, 'semicolon'))).toString();
  expect(text.split('\r\n').slice(0, 3)).toEqual([
    '\ufeffid;text;dose;date',
    "0071;'=1+1;2,5;2016-01-01",
    "71;'- fell;-0,125;2016-01-02 14:30:00",
  ]);
});

test('a workbook holds no formula', async () => {
  const parts = unzipSync(await bytesOf(await writeTable(table, 'xlsx')));
  expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
  expect(strFromU8(parts['xl/sharedStrings.xml'])).toContain('=1+1');
});

test('a text too long for a cell names its case and a format that holds it', async () => {
  const long = tableOfRecords(['short', 'x'.repeat(40_000)], {
    id: (text) => `case ${text.length}`,
    text: (text) => text,
  });
  await expect(writeTable(long, 'xlsx')).rejects.toThrow(/too few for “case 40000”\. Choose CSV/);
  expect(await (await writeTable(long, 'comma')).text()).toContain('x'.repeat(40_000));
});
