import { expect, test } from 'vitest';
import { nearDuplicates, orderBySimilarity } from './similar-phrases.ts';

test('similar phrases come together, and none is lost', () => {
  const families = [
    ['väärä lääkitys', 'lääkityksen lopetus', 'psyykenlääkitys'],
    ['kaatuminen osastolla', 'yöllinen kaatuminen'],
    ['diagnoosin viivästyminen', 'myöhäinen diagnoosi'],
    [''],
  ];
  const phrases = families.flat().sort();
  const order = orderBySimilarity(phrases, 'fi').map((position) => phrases[position]);
  expect(order.toSorted()).toEqual(phrases);
  for (const family of families) {
    const places = family.map((phrase) => order.indexOf(phrase));
    expect(Math.max(...places) - Math.min(...places)).toBe(family.length - 1);
  }
});

test.each([
  ['wrong dose', 'Wrong doses'],
  ['delayed diagnosis', 'diagnosis delayed'],
  ['follow-up', 'followup'],
  ['schizophrenia', 'schizoprenia'],
  ['medication error', 'medicaiton error'],
])('%s and %s are near-duplicates', (first, second) => {
  expect(nearDuplicates([first, 'other', second], 'en')).toEqual([[0, 2]]);
});

test.each([
  ['hypotension', 'hypertension'],
  ['typical depression', 'atypical depression'],
  ['type 1 diabetes', 'type 2 diabetes'],
  ['dose 2.5 mg', 'dose 25 mg'],
  ['no consent', 'consent'],
  ['ward', 'word'],
  ['?', '!'],
])('%s and %s are not', (first, second) => {
  expect(nearDuplicates([first, second], 'en')).toEqual([]);
});
