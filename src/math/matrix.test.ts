import { expect, test } from 'vitest';
import {
  columnOf,
  fromRows,
  joinColumns,
  takeRows,
  toDense,
  toSparse,
  transpose,
} from './matrix.ts';

const dense = fromRows([
  [0, 2, 0],
  [0, 0, 0],
  [-1, 0, 3],
]);
const sparse = toSparse(dense);

test('a sparse matrix lists only non-zeros, and reads back the same', () => {
  expect([[...sparse.starts], [...sparse.indices]]).toEqual([
    [0, 1, 1, 3],
    [1, 0, 2],
  ]);
  expect(toDense(sparse)).toEqual(dense);
});

test.each([dense, sparse])('takes $layout rows in any order, also twice', (matrix) => {
  expect([...toDense(takeRows(matrix, Int32Array.of(2, 1, 2))).values]).toEqual([
    -1, 0, 3, 0, 0, 0, -1, 0, 3,
  ]);
});

test('joins dense and sparse columns', () => {
  const joined = toDense(joinColumns([fromRows([[7], [0], [8]]), sparse]));
  expect([...joined.values]).toEqual([7, 0, 2, 0, 0, 0, 0, 0, 8, -1, 0, 3]);
  expect([...columnOf(joined, 3)]).toEqual([0, 0, 3]);
});

test('transposes', () => {
  const wide = takeRows(sparse, Int32Array.of(0, 2));
  expect(toDense(transpose(wide))).toEqual(
    fromRows([
      [0, -1],
      [2, 0],
      [0, 3],
    ]),
  );
});
