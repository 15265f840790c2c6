import { expect, test } from 'vitest';
import { fingerprint } from './fingerprint.ts';

test('equal data agree, whatever the bits of a NaN', () => {
  const otherNaN = new Float64Array(new BigUint64Array([0xfff8000000000001n]).buffer);
  expect(fingerprint(['a', otherNaN])).toBe(fingerprint(['a', Float64Array.of(NaN)]));
});

test('a change of value, order or boundary shows', () => {
  const data = [
    ['ab', 'c'],
    ['a', 'bc'],
    ['c', 'ab'],
    [['ab'], 'c'],
    Int32Array.of(0, 1),
    Int32Array.of(1, 0),
    Int32Array.of(0, 1, 0),
    Float64Array.of(0.1),
    Float64Array.of(0.1 + 1e-16),
  ];
  expect(new Set(data.map(fingerprint)).size).toBe(data.length);
});
