import { expect, test } from 'vitest';
import { samePhrase } from './phrase-matcher.ts';
import { wordKeysFor } from './word-keys.ts';

test.each([
  ['fi', 'osastohoito osastohoidon osastohoidossa osastohoitoon osastohoitojen osastohoitonsa'],
  ['fi', 'lääkitys lääkityksen lääkitystä lääkityksiä lääkityksessäkin'],
  ['fi', 'lääke lääkkeen lääkettä lääkkeitä lääkkeiden lääkkeeseen'],
  ['fi', 'potilas potilaan potilasta potilaille potilaiden'],
  ['fi', 'itsetuhoisuus itsetuhoisuutta itsetuhoisuuden itsetuhoisuuteen'],
  ['fi', 'psyykkinen psyykkisen psyykkistä psyykkisiä psyykkisten'],
  ['fi', 'vahinko vahingon vahinkoja vahingoista'],
  ['fi', 'levoton levottoman levotonta levottomia'],
  ['fi', 'diagnoosi diagnoosin diagnooseja diagnoosien'],
  ['fi', 'viivästyi viivästynyt viivästyivät viivästyy'],
  ['en', 'injury injuries Injury'],
  ['en', 'delay delays delayed delaying'],
  ['en', 'diagnosis diagnoses'],
  ['en', 'discharge discharged discharging discharges'],
  ['en', 'admit admitted admits'],
  ['en', 'fall fell falls falling fallen'],
  ['en', 'treat treated treating'],
  ['en', 'use used uses using'],
  ['sv', 'skada skadan skador skadorna'],
  ['sv', 'beslut beslutet besluten beslutets'],
  ['sv', 'tanke tanken tankar tankarna'],
  ['sv', 'läkemedel läkemedlet läkemedlen'],
  ['sv', 'försenad försenat försenade'],
  ['sv', 'läkare läkaren läkarna'],
  ['da', 'skade skaden skader skaderne'],
  ['da', 'sygdom sygdommen sygdomme sygdommene'],
  ['da', 'lægemiddel lægemidlet lægemidler'],
  ['da', 'forsinket forsinkede'],
  ['fr', 'sévère sévères severe'],
  ['fr', 'hôpital hôpitaux hopital'],
  ['fr', 'dépressif dépressive dépressifs'],
  ['fr', 'retardé retardée retardées'],
  ['es', 'depresión depresiones depresion'],
  ['es', 'crónico crónica crónicos cronicas'],
  ['es', 'cicatriz cicatrices'],
])('%s: %s all match', (language, forms) => {
  const words = forms.split(' ');
  const unmatched = words.flatMap((first) =>
    words.filter((second) => !samePhrase(first, second, language)).map((second) => [first, second]),
  );
  expect(unmatched).toEqual([]);
});

test.each([
  ['fi', 'säde', 'sade'],
  ['fi', 'lääke', 'lääkäri'],
  ['fi', 'hoito', 'hoitaja'],
  ['fi', 'kuka', 'kukka'],
  ['sv', 'får', 'far'],
  ['en', 'general', 'generation'],
  ['en', 'hoped', 'hop'],
  ['en', 'need', 'ne'],
  ['en', 'loss', 'los'],
  ['es', 'año', 'ano'],
])('%s: %s is not %s', (language, first, second) => {
  expect(samePhrase(first, second, language)).toBe(false);
});

test('an endless run of letters has only itself as a key', () => {
  expect(wordKeysFor('fi')('a'.repeat(5000))).toHaveLength(1);
});
