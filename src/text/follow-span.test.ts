import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followLines, followWords } from './follow-span.ts';

/** The new text with brackets where the old text's bracketed span went. */
function followed(marked: string, text: string, follower = followWords) {
  const span = follower(
    marked.replaceAll(/[[\]]/g, ''),
    text,
  )({ start: marked.indexOf('['), end: marked.indexOf(']') - 1 });
  return (
    span &&
    `${text.slice(0, span.start)}[${text.slice(span.start, span.end)}]${text.slice(span.end)}`
  );
}

test.each([
  ['He [fell] on the ward.', 'On Monday he fell on the ward.', 'On Monday he [fell] on the ward.'],
  ['Admitted.\r\n[Fell] on ward.', 'Admitted.\nFell on ward.', 'Admitted.\n[Fell] on ward.'],
  ['A [wrong  dose] given', 'A wrong dose given', 'A [wrong dose] given'],
  ['Hoito [viiva\u0308styi] taas', 'Hoito viivästyi taas', 'Hoito [viivästyi] taas'],
  ['She fell. He [fell] too.', 'He fell too. She fell.', 'He [fell] too. She fell.'],
  [
    'Patient [fell]. Nurse came.',
    'Patient fell again. Patient fell. Nurse came.',
    'Patient fell again. Patient [fell]. Nurse came.',
  ],
  ['Oli osasto[hoito] nyt', 'Nyt: Oli osastohoito nyt', 'Nyt: Oli osasto[hoito] nyt'],
])('%j follows into %j', (old, text, expected) => {
  expect(followed(old, text)).toBe(expected);
});

test.each([
  ['He [fell] on the ward.', 'He slept on the ward.'],
  ['He [fell] on the ward.', 'He felled on the ward.'],
  ['He [fell] on the ward.', 'Then prices fell sharply.'],
  ['She fell at home. He [fell] on the ward.', 'She fell at home.'],
  ['So he [fell] down x', 'Then he fell down and he fell down again'],
  ['He [fell] down', ''],
])('%j is not placed in %j', (old, text) => {
  expect(followed(old, text)).toBeNull();
});

test('a long text that repeats itself keeps its spans when its end is corrected', () => {
  const filler = 'He fell on the ward. '.repeat(200);
  expect(
    followed(
      `${filler}He [fell] on the ward. ${filler}Teh end`,
      `${filler}He fell on the ward. ${filler}The end`,
    ),
  ).toContain(`${filler}He [fell] on`);
});

test('a span that follows is on the same words, and no two land on one place', () => {
  const words = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength: 14 });
  fc.assert(
    fc.property(words, words, (before, after) => {
      const follow = followWords(before.join(' '), after.join(' '));
      const moves = before.flatMap((word, index) => {
        const span = follow({ start: 2 * index, end: 2 * index + 1 });
        return span ? [{ word, to: span.start / 2 }] : [];
      });
      expect(moves.map(({ to }) => after[to])).toEqual(moves.map(({ word }) => word));
      expect(new Set(moves.map(({ to }) => to)).size).toBe(moves.length);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a listed phrase follows its line and no other', () => {
  expect(followed('calm\n[fell]\nfell', 'fell\nsleepy\nfell', followLines)).toBe(
    '[fell]\nsleepy\nfell',
  );
  expect(followed('calm\n[fell]', 'calm\nfell twice', followLines)).toBeNull();
});
