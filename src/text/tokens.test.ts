import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldPhrase, tokenise } from './tokens.ts';

test('tokens are the runs of letters, marks and digits, and each other visible character', () => {
  const awkward = fc.constantFrom(
    ...'aä1 \n.-😟𝒜'[Symbol.iterator](),
    '\u0308',
    '\ud83d',
    '\u00a0',
  );
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: awkward }));
  fc.assert(
    fc.property(texts, (text) => {
      const expected = Array.from(text.matchAll(/([\p{L}\p{M}\p{N}]+)|\S/gu), (match) => ({
        start: match.index,
        end: match.index + match[0].length,
        isWord: match[1] !== undefined,
      }));
      expect(tokenise(text)).toEqual(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('folding composes accents and keeps them', () => {
  expect(foldPhrase(' Pa\u0308a\u0308to\u0308s \n VIIVÄSTYI')).toBe('päätös viivästyi');
});
