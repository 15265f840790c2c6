import { describe, expect, test } from 'vitest';
import { columnOf, fromRows, toDense, toSparse } from '../../math/matrix.ts';
import minMax from './min-max.ts';
import standardise from './standardise.ts';

const table = fromRows([
  [2012, 0, 0.1, -1],
  [2014, 0, 0.1, 0],
  [2016, 3, 0.1, 0],
]);
const scale = (step, features, later = features) => step.apply(step.fit({ features }), later);
const near = (values) => values.map((value) => expect.closeTo(value, 12));

test('min-max uses the training range and does not clip', () => {
  expect([...scale(minMax, table).values]).toEqual([0, 0, 0, 0, 0.5, 0, 0, 1, 1, 1, 0, 1]);
  expect([...scale(minMax, table, fromRows([[2020, 6, 0.1, -2]])).values]).toEqual([2, 2, 0, -1]);
});

test('standardise centres full columns and only scales those that are mostly 0', () => {
  const scaled = scale(standardise, table);
  expect([...columnOf(scaled, 0)]).toEqual(near([-Math.sqrt(1.5), 0, Math.sqrt(1.5)]));
  expect([...columnOf(scaled, 1)]).toEqual(near([0, 0, 3 / Math.SQRT2]));
  expect([...columnOf(scaled, 2)]).toEqual(near([0, 0, 0]));
});

test('standardise moves an indicator that is mostly set to be mostly 0', () => {
  const scaled = scale(standardise, toSparse(fromRows([[1], [1], [0], [1]])));
  expect([...scaled.values]).toEqual(near([-4 / Math.sqrt(3)]));
});

describe.each([minMax, standardise])('$name', (step) => {
  test('keeps a sparse matrix sparse, with the values of the dense one', () => {
    const scaled = scale(step, toSparse(table));
    expect(scaled.layout).toBe('sparse');
    expect(toDense(scaled)).toEqual(scale(step, table));
  });
});
