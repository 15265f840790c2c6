import { expect, test } from 'vitest';
import { deriveSeed, seededRandom, shuffle } from './random.ts';
import { mean, range, tally } from './vectors.ts';

test('derived seeds differ by seed, part, order and the boundaries between parts', () => {
  const calls = [
    [1],
    [2],
    [1, 'a'],
    [1, 'a', 'b'],
    [1, 'b', 'a'],
    [1, 'ab'],
    [1, 1, 12],
    [1, 11, 2],
  ];
  expect(new Set(calls.map((parts) => deriveSeed(...parts))).size).toBe(calls.length);
});

test('the first draws of small seeds are uniform', () => {
  expect(mean(Array.from(range(2000), (seed) => seededRandom(seed).float()))).toBeCloseTo(0.5, 1);
  const counts = tally(
    range(3000).map((seed) => seededRandom(seed).below(3)),
    3,
  );
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test('every order of a shuffle is as likely', () => {
  const random = seededRandom(1);
  const counts = new Map();
  for (let draw = 0; draw < 6000; draw++) {
    const order = shuffle('abc'.split(''), random).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(110);
});
