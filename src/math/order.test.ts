import { expect, test } from 'vitest';
import { risingOrder } from './order.ts';
import { seededRandom } from './random.ts';

test.each([0, 1, 2, 7, 500])('orders %i values as a stable sort does', (length) => {
  const random = seededRandom(length);
  const choices = [-Infinity, -2.5, -0, 0, 1e-300, 1, 3, Infinity];
  const values = Float64Array.from({ length }, () => choices[random.below(choices.length)]);
  const sorted = [...values.keys()].sort((a, b) => values[a] - values[b] || a - b);
  expect([...risingOrder(values)]).toEqual(sorted);
});
