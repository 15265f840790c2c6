import { expect, test } from 'vitest';
import { argmax, softmax } from './vectors.ts';

test('the first of equal largest values wins', () => {
  expect(argmax([1, 3, 3, 2])).toBe(1);
});

test('softmax survives huge scores and −∞', () => {
  const scores = Float64Array.of(5000, -Infinity, 5000 + Math.log(3));
  softmax(scores);
  expect([...scores]).toEqual([expect.closeTo(0.25, 9), 0, expect.closeTo(0.75, 9)]);
});
