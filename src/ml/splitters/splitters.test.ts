import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gather, range, tally } from '../../math/vectors.ts';
import { byYear } from './by-year.ts';
import { trainingRows } from './fold.ts';
import { kFold } from './k-fold.ts';
import { leaveOneOut } from './leave-one-out.ts';

const outcomes = (labels, units = range(labels.length), years = null) => ({
  classes: 'ABCDEFGH'.split(''),
  labels: Int32Array.from(labels),
  units: Int32Array.from(units),
  years: years && Int32Array.from(years),
});
const five = { folds: 5, repeats: 1 };

test.each([
  ['k-fold', (given) => kFold(given, five, 1)],
  ['leave-one-out', leaveOneOut],
])('%s tests each case once, in folds that are never empty and never part a unit', (_, split) => {
  const cases = fc
    .array(fc.tuple(fc.nat(7), fc.nat(9)), { maxLength: 40 })
    .filter((rows) => new Set(rows.map(([, unit]) => unit)).size > 1);
  fc.assert(
    fc.property(cases, (rows) => {
      const given = outcomes(
        rows.map(([label]) => label),
        rows.map(([, unit]) => unit),
      );
      const folds = split(given);
      expect(Int32Array.from(folds.flatMap(({ test }) => [...test])).sort()).toEqual(
        range(rows.length),
      );
      for (const fold of folds) {
        const train = trainingRows(fold, rows.length);
        const tested = new Set(gather(given.units, fold.test));
        expect(Math.min(train.length, fold.test.length)).toBeGreaterThan(0);
        expect(gather(given.units, train).some((unit) => tested.has(unit))).toBe(false);
      }
    }),
    { seed: 1 },
  );
  expect(() => split(outcomes([0, 1], [0, 0]))).toThrow('share one unit');
});

describe('k-fold', () => {
  const sizes = [84, 38, 40, 87, 32, 27, 3, 1];
  const given = outcomes(sizes.flatMap((size, label) => Array(size).fill(label)));

  test('spreads every class as evenly as whole cases allow', () => {
    for (const { test } of kFold(given, five, 3)) {
      const counts = tally(gather(given.labels, test), sizes.length);
      sizes.forEach((size, label) => expect(Math.abs(counts[label] - size / 5)).toBeLessThan(1));
    }
  });

  test('follows the seed, and deals each repeat afresh', () => {
    const twice = (seed) => kFold(given, { folds: 5, repeats: 2 }, seed);
    expect(twice(1)).toEqual(twice(1));
    expect(twice(1)[0].test).not.toEqual(twice(2)[0].test);
    expect(twice(1)[0].test).not.toEqual(twice(1)[5].test);
    expect(twice(1)[5]).toMatchObject({ name: '2.1', repeat: 1 });
  });
});

test('leave-one-out refuses more folds than anyone would wait for', () => {
  expect(() => leaveOneOut(outcomes(new Int32Array(10_001)))).toThrow('10,001 models');
});

describe('by year', () => {
  const given = outcomes([0, 1, 0, 1, 0], [0, 1, 2, 0, 3], [2019, 2019, 2020, 2022, 2022]);

  test('trains on earlier years, without the units that are tested', () => {
    expect(byYear(given).map(({ name, train, test }) => [name, [...train], [...test]])).toEqual([
      ['2020', [0, 1], [2]],
      ['2022', [1, 2], [3, 4]],
    ]);
    expect(byYear(given, 2021).map(({ name }) => name)).toEqual(['2022']);
  });

  test.each([
    ['needs a date', outcomes([0, 1]), undefined],
    ['All cases are from 2020', outcomes([0, 1], [0, 1], [2020, 2020]), undefined],
    ['also tested in 2021', outcomes([0, 1], [0, 0], [2020, 2021]), undefined],
    ['from 2020 to 2022', given, 2023],
  ])('refuses with “%s”', (message, cases, from) => {
    expect(() => byYear(cases, from)).toThrow(message);
  });
});
