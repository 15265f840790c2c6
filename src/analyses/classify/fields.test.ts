import { expect, test } from 'vitest';
import { toDense } from '../../math/matrix.ts';
import { range } from '../../math/vectors.ts';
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
