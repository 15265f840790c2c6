import { expect, test } from 'vitest';
import { columnOf, fromRows, toDense, toSparse } from '../../math/matrix.ts';
import reference from '../screening.reference.json';
import standardise from './standardise.ts';
import yeoJohnson from './yeo-johnson.ts';

const { table, trained, yeoJohnson: expected } = reference;
const column = (values) => fromRows(values.map((value) => [value]));

test.each([toDense, toSparse])('powers and values are scikit-learn’s, in layout %#', (layout) => {
  const powers = yeoJohnson.fit({ features: layout(fromRows(table.slice(0, trained))) });
  expect(powers).toEqual(expected.powers.map((power) => expect.closeTo(power, 3)));
  const later = yeoJohnson.apply(powers, layout(fromRows(table.slice(trained))));
  expected.answers.flat().forEach((answer, cell) => {
    expect(Math.abs(toDense(later).values[cell] - answer)).toBeLessThanOrEqual(
      Math.abs(answer) / 500,
    );
  });
});

test('a column of one or two values stays as it is', () => {
  const features = fromRows([
    [0, 7, 3],
    [1, 7, 5],
    [0, 7, 3],
  ]);
  expect(yeoJohnson.apply(yeoJohnson.fit({ features }), features)).toEqual(features);
});

test.each([
  [2015, 2016, 2016, 2016, 2016, 2017, 2023],
  [1.7e12, 1.7001e12, 1.7002e12, 1.7002e12, 1.7002e12, 1.7003e12, 1.9e12],
  [-1e30, -5, 0, 0, 0, 1e-3, 1e30],
])('large values from %d stay finite, apart and in order', (...values) => {
  const powered = yeoJohnson.apply(yeoJohnson.fit({ features: column(values) }), column(values));
  const answers = [...columnOf(powered, 0)];
  expect(answers).toEqual(answers.toSorted((a, b) => a - b));
  expect(new Set(answers).size).toBe(new Set(values).size);
  const scaled = standardise.apply(standardise.fit({ features: powered }), powered).values;
  expect(scaled[6] - scaled[0]).toBeGreaterThan(1);
});
