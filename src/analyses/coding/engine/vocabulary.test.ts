import { expect, test } from 'vitest';
import { Vocabulary } from './vocabulary.ts';

function areOneWord(language, known, met) {
  const vocabulary = new Vocabulary(language);
  return vocabulary.enter(known).id === vocabulary.enter(met).id;
}

test.each([
  ['en', 'cirrhosis', 'cirrhotic'],
  ['en', 'psoriatic', 'psoriasis'],
  ['en', 'spleen', 'splenic'],
  ['fr', 'sténose', 'sténotiques'],
  ['es', 'estreptococo', 'Streptococcus'],
  ['es', 'cianosis', 'cianótica'],
  ['es', 'colecistectomizada', 'colecistectomía'],
])('%s: %s and %s are one word', (language, known, met) => {
  expect(areOneWord(language, known, met)).toBe(true);
});

test.each([
  ['en', 'sepsis', 'septic'],
  ['es', 'crónica', 'Crohn'],
  ['es', 'adicción', 'adición'],
  ['es', 'capa', 'kappa'],
])('%s: %s and %s stay apart', (language, known, met) => {
  expect(areOneWord(language, known, met)).toBe(false);
});
