import { expect, test } from 'vitest';
import { fitLeanings, sigmoid } from './leanings.ts';

const cases = (words, right, wrong, margin = 0) =>
  Array.from({ length: right + wrong }, (_, at) => ({ words, margin, isRight: at < right }));

test('a word leans towards its cases, the further the more there are', () => {
  const leanings = fitLeanings([
    ...cases([1], 800, 200),
    ...cases([2], 4, 1),
    ...cases([3], 0, 30),
  ]);
  expect(sigmoid(leanings.get(1))).toBeCloseTo(0.8, 1);
  expect(leanings.get(2)).toBeGreaterThan(0);
  expect(leanings.get(2)).toBeLessThan(0.3);
  expect(leanings.get(3)).toBeLessThan(-1);
});

test('a word that the predictors already explain does not lean', () => {
  expect(fitLeanings(cases([1], 75, 25, Math.log(3))).get(1)).toBeCloseTo(0, 8);
});
