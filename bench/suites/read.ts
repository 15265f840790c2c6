/** Reading a CSV file into typed columns, beside pandas, which is told the encoding, separator and types. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readTable } from '../../src/formats/read-table.ts';
import { DAY } from '../../src/table/dates.ts';
import { isoDate } from '../../src/table/table.ts';
import { peer } from '../support/programs.ts';
import { printTable } from '../support/report.ts';

const SENTENCE = 'Potilaan lääkitys viivästyi, eikä vointia seurattu osastolla. ';

const SHAPES = [
  {
    shape: 'texts',
    sizes: [10_000, 100_000],
    last: (row: number) => `"${row} ${SENTENCE.repeat(16)}"`,
  },
  { shape: 'numbers', sizes: [100_000, 1_000_000], last: (row: number) => (row / 7).toFixed(2) },
];

function csvOf(rows: number, last: (row: number) => string): string {
  const lineOf = (row: number) =>
    `C${row},${isoDate((16_000 + (row % 3000)) * DAY)},${'ABCDEF'[row % 6]},${row % 90},${last(row)}\n`;
  return `id,date,class,age,value\n${Array.from({ length: rows }, (_, row) => lineOf(row)).join('')}`;
}

export default async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'claimbench-'));
  const path = join(folder, 'cases.csv');
  const results = [];
  for (const { shape, sizes, last } of SHAPES) {
    for (const size of sizes) {
      writeFileSync(path, csvOf(size, last));
      const start = performance.now();
      const bytes = readFileSync(path);
      const { rows } = await readTable({ name: path, bytes });
      const seconds = (performance.now() - start) / 1000;
      const pandas = peer<{ seconds: number }>('read_csv.py', [path]).seconds;
      results.push({
        shape,
        rows,
        MB: bytes.length / 2 ** 20,
        'Claimbench (s)': seconds,
        'pandas (s)': pandas,
        'times as fast': pandas / seconds,
      });
    }
  }
  rmSync(folder, { recursive: true });
  printTable('Reading a CSV file', results);
}
