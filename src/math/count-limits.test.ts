import { expect, test } from 'vitest';
import reference from './count-limits.reference.json';
import { binomialLimits, poissonLimits } from './count-limits.ts';

const atEachTail = (limitsAt) => reference.tails.map(limitsAt).map(({ low, high }) => [low, high]);

test.each(reference.poisson)(
  'Poisson limits at a mean of $mean are SciPy’s',
  ({ mean, limits }) => {
    expect(atEachTail((tail) => poissonLimits(mean, tail))).toEqual(limits);
  },
);

test.each(reference.binomial)(
  'binomial limits for $trials trials are SciPy’s',
  ({ trials, chance, limits }) => {
    expect(atEachTail((tail) => binomialLimits(trials, chance, tail))).toEqual(limits);
  },
);

test('a count that cannot vary is its own limits', () => {
  expect(poissonLimits(0, 0.01)).toEqual({ low: 0, high: 0 });
  expect(binomialLimits(0, 0.5, 0.01)).toEqual({ low: 0, high: 0 });
  expect(binomialLimits(9, 0, 0.01)).toEqual({ low: 0, high: 0 });
  expect(binomialLimits(9, 1, 0.01)).toEqual({ low: 9, high: 9 });
});
