import { expect, test } from 'vitest';
import { abbreviationsIn } from './abbreviations.ts';
import { read } from './reading.ts';

test('a short form is tied to the words that it abbreviates', () => {
  const reading = read(
    'She has post-traumatic stress disorder (PTSD) (see below) and (XYZ). PTSD is (A) common (',
  );
  const found = abbreviationsIn(reading).map(({ longForm, uses }) => [
    reading.words.slice(longForm.from, longForm.to).join(' '),
    uses.length,
  ]);
  expect(found).toEqual([['post - traumatic stress disorder', 2]]);
});
