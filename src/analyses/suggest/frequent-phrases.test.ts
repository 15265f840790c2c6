import { expect, test } from 'vitest';
import { frequentPhrases } from './frequent-phrases.ts';

const cases = [
  { text: 'Sai väärän lääkityksen ja kaatui.' },
  { text: 'Väärä lääkitys, ja hän kaatui. Väärä lääkitys jatkui.' },
  { text: 'Se johtui väärästä lääkityksestä.' },
];

test('inflections count together, once a case, and parts give way to the whole', () => {
  const { phrases, casesRead } = frequentPhrases(cases, 'fi');
  expect(phrases).toEqual([
    { phrase: expect.stringMatching(/^väär\S+ lääkity/i), cases: 3 },
    { phrase: 'kaatui', cases: 2 },
  ]);
  expect(casesRead).toBe(3);
});

test('tagged text and known phrases are left out', () => {
  const tagged = cases.with(0, { ...cases[0], tags: [{ start: 26, end: 32 }] });
  expect(frequentPhrases(tagged, 'fi', { known: ['väärä lääkitys'] }).phrases).toEqual([]);
});

test('of very many cases only a sample is read', () => {
  const many = Array.from({ length: 1000 }, () => ({ text: `late care${' '.repeat(10_000)}` }));
  const { phrases, casesRead } = frequentPhrases(many, 'en');
  expect(casesRead).toBeLessThan(250);
  expect(phrases).toEqual([{ phrase: 'late care', cases: casesRead }]);
});
