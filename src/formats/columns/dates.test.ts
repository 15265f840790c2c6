import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateReadings } from './dates.ts';

test('a bare ISO date reads as it does with a space before it, also when it does not exist', () => {
  const pair = (max) => fc.nat(max).map((value) => String(value).padStart(2, '0'));
  const parts = [
    fc.integer({ min: 1000, max: 2999 }),
    pair(13),
    pair(32),
    pair(25),
    pair(61),
    pair(61),
  ];
  const property = fc.property(
    fc.tuple(...parts),
    fc.constantFrom(10, 16, 19),
    (values, length) => {
      const text = `${values.slice(0, 3).join('-')} ${values.slice(3).join(':')}`.slice(0, length);
      expect(dateReadings(text)).toEqual(dateReadings(` ${text}`));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
