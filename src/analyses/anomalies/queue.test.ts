import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mean, range } from '../../math/vectors.ts';
import { drawOrder, fillQueue, isRandomPlace, randomSample, spreadMembers } from './queue.ts';

test('the queue keeps what the reader sees, and holds every other unmarked claim once', () => {
  const some = fc.shuffledSubarray([...range(30)]);
  const property = fc.property(some, some, fc.nat(), (kept, marked, seed) => {
    const queue = [...fillQueue(Int32Array.from(kept), marked, range(30), drawOrder(30, seed))];
    expect(queue.slice(0, kept.length)).toEqual(kept);
    expect(queue.slice(kept.length).sort((a, b) => a - b)).toEqual(
      [...range(30)].filter((claim) => !kept.includes(claim) && !marked.includes(claim)),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('the random sample has its share of the claims that were read first for their rank', () => {
  const [claims, unusual] = [400, 60];
  const shares = Array.from({ length: 200 }, (_, seed) => {
    const draws = drawOrder(claims, seed);
    const read = fillQueue(new Int32Array(), [], range(claims), draws).subarray(0, 150);
    const marks = new Map(
      Array.from(read, (claim, at) => [claim, { chosen: isRandomPlace(at) ? 'random' : 'ranked' }]),
    );
    return mean([...randomSample(draws, marks)].map((claim) => Number(claim < unusual)));
  });
  expect(Math.abs(mean(shares) - unusual / claims)).toBeLessThan(0.015);
});

test('a member’s further claims move down, and claims with no member stay', () => {
  const order = Int32Array.of(0, 1, 2, 3, 4, 5);
  expect([...spreadMembers(order, Int32Array.of(0, 0, 0, -1, -1, 1))]).toEqual([0, 1, 3, 4, 5, 2]);
});
