import fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectableTokens, snapToWords } from './selection.ts';

function snapped(text: string, start: number, end: number) {
  const span = snapToWords(text, selectableTokens(text), { start, end });
  return span && text.slice(span.start, span.end);
}

test.each([
  ['He fell on the ward.', 4, 9, 'fell on'],
  ['He fell on the ward.', 2, 8, 'fell'],
  ['He fell on the ward.', 16, 20, 'ward'],
  ['He fell, then slept', 7, 11, 'then'],
  ['He fell on', 5, 5, 'fell'],
  ['He fell on', 3, 3, 'fell'],
  ['He fell on', 7, 7, 'fell'],
  ['He fell.', 7, 7, 'fell'],
  ['He fell', 0, 0, 'He'],
  ['a   b', 2, 3, null],
  ['', 0, 0, null],
  ['dose (high)', 0, 11, 'dose (high)'],
  ['pa\u0308a\u0308to\u0308s viiva\u0308styi', 2, 3, 'pa\u0308a\u0308to\u0308s'],
  ['😟 felt unsafe', 1, 2, '😟'],
])('%j from %i to %i snaps to %j', (text, start, end, words) => {
  expect(snapped(text, start, end)).toBe(words);
});

test('no selection splits a visible character', () => {
  const pieces = ['a', 'ä', 'a\u0308', '😟', '👩‍⚕️', '👍🏽', '🇫🇮', '❤️', ' ', '\r\n', '.', '1'];
  const texts = fc
    .array(fc.constantFrom(...pieces), { maxLength: 12 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, fc.nat(30), fc.nat(30), (text, a, b) => {
      const [start, end] = [a, b]
        .map((offset) => Math.min(offset, text.length))
        .sort((x, y) => x - y);
      const span = snapToWords(text, selectableTokens(text), { start, end });
      const edges = [
        ...Array.from(new Intl.Segmenter().segment(text), ({ index }) => index),
        text.length,
      ];
      expect(edges).toEqual(expect.arrayContaining(span ? [span.start, span.end] : []));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
