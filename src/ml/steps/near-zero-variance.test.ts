import { expect, test } from 'vitest';
import { fromRows, rowOf, toDense, toSparse } from '../../math/matrix.ts';
import nearZeroVariance from './near-zero-variance.ts';

// Constant; 96 to 4; 95 to 5; mostly one value, but with over a tenth distinct; 96 to 4 without zeros.
const table = fromRows(
  Array.from({ length: 100 }, (_, row) => [
    3,
    Number(row < 4),
    Number(row < 5),
    row < 11 ? row + 1 : 0,
    row < 4 ? 2 : 9,
  ]),
);

test.each([toDense, toSparse])('drops by caret’s rule, in layout %#', (layout) => {
  const features = layout(table);
  const kept = nearZeroVariance.fit({ features });
  expect([...kept]).toEqual([0, 0, 1, 1, 0]);
  expect([...rowOf(toDense(nearZeroVariance.apply(kept, features)), 1)]).toEqual([0, 0, 1, 2, 0]);
  expect(features).toEqual(layout(table));
});
