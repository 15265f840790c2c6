import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromRows, toSparse } from '../../math/matrix.ts';
import { binColumns, binsByColumn, thresholdBetween } from './bins.ts';

const columnOf = (values) => fromRows(values.map((value) => [value]));
const value = fc.oneof(
  fc.constant(0),
  fc.integer({ min: -3, max: 3 }),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);

test('every value lies in its bin, and thresholds part neighbouring bins', () => {
  fc.assert(
    fc.property(
      fc.array(value, { minLength: 1, maxLength: 80, size: 'max' }),
      fc.constantFrom(8, 16, 512),
      (values, mostBins) => {
        const binned = binColumns(columnOf(values), mostBins);
        const bins = binsByColumn(binned);
        expect(binsByColumn(binColumns(toSparse(columnOf(values)), mostBins))).toEqual(bins);
        expect(binned.binStarts[1]).toBeLessThanOrEqual(mostBins);
        for (let upper = 1; upper < binned.binStarts[1]; upper++) {
          const threshold = thresholdBetween(binned, 0, upper - 1, upper);
          expect(values.map((cell) => cell > threshold)).toEqual(
            Array.from(bins, (bin) => bin >= upper),
          );
        }
      },
    ),
    { seed: 1 },
  );
});

test('distinct values that fit get a bin each', () => {
  expect([...binsByColumn(binColumns(columnOf([5, 0, -2, 5, 0.1]), 4))]).toEqual([3, 1, 0, 3, 2]);
});

test('a threshold parts neighbouring doubles', () => {
  const [lower, upper] = [1 + Number.EPSILON, 1 + 2 * Number.EPSILON];
  expect(thresholdBetween(binColumns(columnOf([lower, upper]), 8), 0, 0, 1)).toBe(lower);
});

test('zeros are not listed, even beside many distinct values', () => {
  const values = Array.from({ length: 3000 }, (_, row) => (row % 3 === 0 ? row + 1 : 0));
  expect(binColumns(columnOf(values), 16).entryStarts[1]).toBe(1000);
});

test('the few far values of a long tail stay apart', () => {
  const values = [...Array.from({ length: 5000 }, (_, row) => row / 5000), 40, 70, 100];
  expect(new Set(binsByColumn(binColumns(columnOf(values), 32)).slice(-4)).size).toBe(4);
});
