import { expect, test } from 'vitest';
import { columnOf } from '../../../math/matrix.ts';
import { seededRandom } from '../../../math/random.ts';
import { mean, range } from '../../../math/vectors.ts';
import { tableOfRecords } from '../../../table/from-records.ts';
import { toCategory } from '../../../table/table.ts';
import { encodeRows } from './features.ts';
import { withCodesAsLevels } from './field-readings.ts';
import { prepare } from './prepare.ts';

const random = seededRandom(1);
const claims = Array.from({ length: 6000 }, (_, row) => ({
  row,
  billed: 1000 * random.float(),
  other: random.float(),
}));
const tableWith = (readers) => tableOfRecords(claims, readers);
const namesOf = ({ features }) => features.map(({ name }) => name);

test('drops identifiers, empty and even fields and the later of two twins, each with its reason', () => {
  const prepared = prepare(
    tableWith({
      memberId: ({ row }) => `M${row % 700}`,
      line: ({ row }) => 6000 - row,
      'Claim no.': ({ row }) => row * 17,
      note: ({ row }) => `Seen on visit ${row}`,
      blank: () => null,
      year: ({ row }) => (row % 2 ? 0.3 : 0.1 + 0.2),
      country: ({ row }) => (row < 2 ? 'SE' : 'FI'),
      paid: ({ billed }) => billed,
      owed: ({ billed, other }) => other - 2 * billed,
    }),
    1,
  );
  expect(namesOf(prepared)).toEqual(['paid']);
  expect(prepared.dropped.map(({ why }) => why)).toEqual([
    ...Array(4).fill('identifier'),
    'empty',
    'low-variance',
    'low-variance',
    'similar',
  ]);
  expect(prepared.dropped.slice(-2).map(({ reason }) => reason)).toEqual([
    'It is the same in all but 2 of 6,000 rows.',
    'It says nearly the same as “paid” (correlation -1.00).',
  ]);
});

test('keeps what alone would show an unusual row', () => {
  const table = tableWith({
    billed: ({ billed }) => billed,
    paid: ({ row, billed }) => (row === 77 ? billed + 500 : billed),
    extra: ({ row }) => (row === 5 ? 9000 : 0),
  });
  expect(namesOf(prepare(table, 1))).toEqual(['billed', 'paid', 'extra']);
});

test('encodes and scales missing values, few levels and thousands of levels, in any block', () => {
  const table = tableWith({
    amount: ({ row, billed }) => (row % 10 === 0 ? null : row === 1 ? 1e308 : billed),
    kind: ({ other }) => (other < 0.1 ? null : other < 0.5 ? 'stay' : 'visit'),
    code: ({ billed }) => `c${Math.floor(billed ** 3 / 4e5)}`,
  });
  table.columns[2] = toCategory(table.columns[2]);
  const prepared = prepare(table, 1);
  const { features, sample } = prepared;
  expect(namesOf(prepared)).toEqual([
    'amount',
    'amount: missing',
    'kind: visit',
    'kind: stay',
    'kind: missing',
    'code: rarity',
  ]);
  for (const column of range(features.length)) {
    expect(mean(columnOf(sample, column))).toBeCloseTo(0, 8);
    expect(mean(columnOf(sample, column).map((value) => value ** 2))).toBeCloseTo(1, 8);
  }
  expect(features[5].rarities.size).toBeGreaterThan(1000);
  expect(encodeRows(features, table, range(3)).values).toEqual(sample.values.slice(0, 18));
});

test('reads a file’s numbered ids and codes as such, and leaves derived counts alone', () => {
  const table = tableWith({
    wardCode: ({ row }) => (row % 3 ? 100 : 7),
    memberId: ({ row }) => row % 700,
  });
  const columns = table.columns.map(withCodesAsLevels);
  expect(namesOf(prepare({ ...table, columns }, 1))).toEqual(['wardCode: 7']);
  expect(namesOf(prepare(table, 1))).toEqual(['wardCode', 'memberId']);
});

test('refuses a table with no rows', () => {
  expect(() => prepare({ rows: 0, columns: [] }, 1)).toThrow(/no rows/);
});
