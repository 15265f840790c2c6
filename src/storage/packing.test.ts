import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Packer, unpack } from './packing.ts';
import { anyValue } from './testing.ts';

function roundTrip(value) {
  const packer = new Packer();
  return unpack(packer.finish(packer.plain(value)));
}

test('any value comes back exactly, and is not changed by packing', () => {
  fc.assert(
    fc.property(anyValue, (value) => {
      const before = structuredClone(value);
      expect(roundTrip(value)).toStrictEqual(before);
      expect(value).toStrictEqual(before);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['numbers that JSON lacks', [NaN, Infinity, -Infinity, -0, 5e-324]],
  ['undefined, as opposed to absent', { present: undefined, list: [undefined, null] }],
  ['half a surrogate pair, a byte-order mark and a null', ['\ud83d', '\ufeffa', 'a\0']],
  ['an object that looks like a mark', { $: 'Map', value: [{ $: 'undefined' }] }],
  ['a key called __proto__', JSON.parse('{"__proto__": {"a": 1}}')],
  ['a view of part of a buffer', [Uint8Array.of(1), Float64Array.of(1, NaN, 3).subarray(1)]],
])('keeps %s', (_, value) => {
  expect(roundTrip(value)).toStrictEqual(value);
});

test('a function is refused, not dropped', () => {
  expect(() => roundTrip({ predict: () => 1 })).toThrow('A function cannot be saved');
});
