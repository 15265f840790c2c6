import { expect, test } from 'vitest';
import { columnOf, toDense } from '../../math/matrix.ts';
import { range } from '../../math/vectors.ts';
import reference from '../../ml/screening.reference.json';
import { openFields } from './fields.ts';

const numbers = (name, values) => ({ type: 'number', name, values: Float64Array.from(values) });
const texts = (name, values) => ({ type: 'text', name, values });
const open = (fields, without) => openFields({ fields }, { kind: 'fields', without });
const cells = (featuriser, fitted, ...rows) => [
  ...toDense(featuriser.transform(fitted, Int32Array.from(rows))).values,
];

test('a missing number becomes the training mean, flagged if training had one', () => {
  const fields = open([numbers('age', [10, 30, NaN, 500])]);
  const fitted = fields.fit(range(3));
  expect(fields.names(fitted)).toEqual(['age', 'age: missing']);
  expect(cells(fields, fitted, 2, 3)).toEqual([20, 1, 500, 0]);
  expect(cells(fields, fields.fit(range(2)), 2)).toEqual([20]);
});

test('each training level has a column, missing too, and a new level has none', () => {
  const fields = open([texts('ward', ['B', 'A', 'A', null, 'C']), numbers('age', [1, 2, 3, 4, 5])]);
  const fitted = fields.fit(range(4));
  expect(fields.names(fitted)).toEqual(['ward: A', 'ward: B', 'ward: missing', 'age']);
  expect(cells(fields, fitted, 0, 3, 4)).toEqual([0, 1, 0, 1, 0, 0, 1, 4, 0, 0, 0, 5]);
});

test('a field of ids is held to 100 sparse columns', () => {
  const fields = open([texts('id', Array.from(range(1000), String))]);
  const matrix = fields.transform(fields.fit(range(1000)), range(1000));
  expect(matrix).toMatchObject({ layout: 'sparse', columns: 100 });
  expect(toDense(matrix).values.filter(Boolean)).toHaveLength(100);
});

test('a fit finds its fields and levels by name in other cases', () => {
  const fitted = open([texts('ward', ['A', 'B']), numbers('age', [1, 2])]).fit(range(2));
  expect(cells(open([numbers('age', [7]), texts('ward', ['B'])]), fitted, 0)).toEqual([0, 1, 7]);
  expect(() => cells(open([texts('age', ['old']), texts('ward', ['B'])]), fitted, 0)).toThrow(
    'as numbers',
  );
});

test('sparse counts keep their fitted order when the fields are reordered', () => {
  const counts = [numbers('falls', [2, 0, 0, 0]), numbers('delays', [0, 0, 0, 3])];
  const fitted = open(counts).fit(range(4));
  for (const fields of [counts, counts.toReversed()]) {
    expect(cells(open(fields), fitted, 0, 3)).toEqual([2, 0, 0, 3]);
  }
});

test('refuses when every field is left out', () => {
  expect(() => open([numbers('age', [1])], ['age'])).toThrow('no fields');
});

test('filling and one-hot columns are scikit-learn’s', () => {
  const { ages, wards, columns } = reference.fields;
  const fields = open([
    numbers(
      'age',
      ages.map((age) => age ?? NaN),
    ),
    texts(
      'ward',
      wards.map((ward) => (ward === 'missing' ? null : ward)),
    ),
  ]);
  const fitted = fields.fit(range(9));
  const table = toDense(fields.transform(fitted, range(12)));
  const ours = fields
    .names(fitted)
    .map((name, column) => [
      name,
      Array.from(columnOf(table, column), (value) => expect.closeTo(value, 6)),
    ]);
  expect(columns).toEqual(Object.fromEntries(ours));
});

test('a number is filled by its category’s training mean, or else by the overall one', () => {
  const columns = [
    numbers('pressure', [60, 80, 130, NaN, NaN, NaN, NaN, 10]),
    texts('band', ['low', 'low', 'high', 'low', 'high', null, 'new', 'new']),
  ];
  const fields = openFields(
    { fields: columns },
    { kind: 'fields', without: ['band'], within: { pressure: 'band' } },
  );
  expect(cells(fields, fields.fit(range(4)), 3, 4, 5, 6)).toEqual([70, 1, 130, 1, 90, 1, 90, 1]);
});
