import { expect, test } from 'vitest';
import { fromRows, toDense, toSparse } from '../math/matrix.ts';
import { findGaps, reopenGaps } from './gaps.ts';

// Three numbers, each with its indicator: plain, centred, and dropped by a step.
const table = fromRows([
  [5, 0, 0, 0.5, 3, 0],
  [0, 1, 2, -2, 0, 0],
  [4, 1, 7, 0.5, 1, 0],
]);

test.each([toDense, toSparse])(
  'NaN goes where an indicator is at its higher value, in layout %#',
  (layout) => {
    const opened = reopenGaps(findGaps(layout(table), [0, 2, 4]), layout(table));
    expect(toDense(opened)).toEqual(
      fromRows([
        [5, 0, NaN, 0.5, 3, 0],
        [NaN, 1, 2, -2, 0, 0],
        [NaN, 1, NaN, 0.5, 1, 0],
      ]),
    );
  },
);
