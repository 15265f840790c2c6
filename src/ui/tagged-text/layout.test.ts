import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blocksOf, dealOut } from './blocks.ts';
import { place } from './layout.ts';

test('blocks hold every visible character once, in order, whatever the line endings', () => {
  const piece = fc.constantFrom(
    'word ',
    'Stop. ',
    '\n',
    '\r\n',
    '\r',
    ' \n',
    'long '.repeat(500),
    '😟',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      const shown = blocksOf(text).flatMap(({ paragraphs }) =>
        paragraphs.map(({ start, end }) => text.slice(start, end)),
      );
      expect(shown.join('').replaceAll(/\s/g, '')).toBe(text.replaceAll(/\s/g, ''));
      expect(
        shown.filter((paragraph) => paragraph.length > 4000 || /[\r\n]/.test(paragraph)),
      ).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('a mark across blocks is dealt to each', () => {
  const blocks = blocksOf(`${'a'.repeat(2900)}\n${'b'.repeat(2900)}\n${'c'.repeat(2900)}`);
  expect(dealOut(blocks, [{ start: 2800, end: 3000 }]).map(({ length }) => length)).toEqual([
    1, 1, 0,
  ]);
});

test('names on one line never overlap or leave it, however they crowd', () => {
  const mark = fc.record({
    start: fc.nat(59),
    length: fc.integer({ min: 1, max: 10 }),
    name: fc.string({ minLength: 1, maxLength: 40 }),
  });
  fc.assert(
    fc.property(fc.array(mark, { maxLength: 90 }), (drawn) => {
      const marks = drawn.map(({ start, length, name }, index) => ({
        id: String(index),
        start,
        end: start + length,
        name,
      }));
      const placed = place(
        marks,
        ({ start, end }) => [{ left: start * 10, width: (end - start) * 10, top: 0, height: 20 }],
        ({ name }) => name!.length * 7,
        600,
      );
      let edge = 0;
      for (const { left, width } of placed
        .map(({ name }) => name!)
        .sort((a, b) => a.left - b.left)) {
        expect(left).toBeGreaterThan(edge - 0.01);
        expect(width).toBeGreaterThan(0);
        edge = left + width;
      }
      expect(edge).toBeLessThan(600.01);
    }),
    { seed: 1 },
  );
});
