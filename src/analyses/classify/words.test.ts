import { expect, test } from 'vitest';
import { rowOf, toDense } from '../../math/matrix.ts';
import { range } from '../../math/vectors.ts';
import { openWords } from './words.ts';
import { featureSpans } from './words/term-names.ts';

const EVERY_KIND = { pairs: true, letters: true, least: 1 };
const open = (texts, settings = {}, language = 'en', without = []) =>
  openWords({ language, texts }, { kind: 'words', settings, without });

/** Each text's non-zero features by name, when all texts are trained on. */
function featuresOf(texts, ...options) {
  const words = open(texts, ...options);
  const fitted = words.fit(range(texts.length));
  const matrix = toDense(words.transform(fitted, range(texts.length)));
  const names = words.names(fitted);
  return texts.map((_, row) =>
    Object.fromEntries(
      names.map((name, column) => [name, rowOf(matrix, row)[column]]).filter(([, value]) => value),
    ),
  );
}

test('weighs damped counts by rarity, in rows of length 1', () => {
  const [first, , empty] = featuresOf(['pain pain ward', 'ward', ''], { least: 1 });
  const pain = (1 + Math.log(2)) * (1 + Math.log(4 / 2));
  const ward = 1 + Math.log(4 / 3);
  expect(first.pain).toBeCloseTo(pain / Math.hypot(pain, ward), 12);
  expect(first.ward).toBeCloseTo(ward / Math.hypot(pain, ward), 12);
  expect(empty).toEqual({});
});

test('names a stem by its commonest form, and pairs stop at the end of a text', () => {
  const [first] = featuresOf(['Delayed care', 'delays, delayed'], { pairs: true, least: 1 });
  expect(Object.keys(first)).toEqual(['care', 'delayed', 'delayed care', 'opening word “delayed”']);
});

test('keeps the commonest terms of those in enough cases', () => {
  const texts = ['ward pain dose', 'ward pain', 'ward'];
  expect(Object.keys(featuresOf(texts)[0])).toEqual(['pain', 'ward']);
  expect(Object.keys(featuresOf(texts, { most: 1 })[0])).toEqual(['ward']);
});

test.each([
  ['en', 'Injuries', 'injury'],
  ['fi', 'LÄÄKITYSTÄ', 'la\u0308a\u0308kitys'],
  ['sv', 'Skadorna', 'skador'],
  ['da', 'Skaderne', 'skader'],
  ['fr', 'Blessures', 'blessure'],
  ['es', 'Lesiones', 'lesión'],
])('%s: %s and %s share features', (language, ...texts) => {
  const settings = { letters: language === 'fi' };
  const [one, other] = featuresOf(texts, settings, language);
  expect(one).not.toEqual({});
  expect(one).toEqual(other);
});

test('learns nothing from held-out texts, and a saved fit reads new ones alike', () => {
  const trained = ['the wrong dose was given', 'a fall on the ward', 'wrong ward'];
  const words = open(['zeal and doses, aardvark ward', ...trained], EVERY_KIND);
  const fitted = words.fit(Int32Array.of(1, 2, 3));
  expect(open(trained, EVERY_KIND).fit(range(3))).toEqual(fitted);

  const elsewhere = open(['unseen words', 'zeal and doses, aardvark ward'], EVERY_KIND);
  expect(toDense(elsewhere.transform(structuredClone(fitted), Int32Array.of(1)))).toEqual(
    toDense(words.transform(fitted, Int32Array.of(0))),
  );
});

test('counts right past thousands of spellings', () => {
  const text = Array.from({ length: 5000 }, (_, index) => `w${index}`).join(' ');
  expect(Object.keys(featuresOf([text, text.toUpperCase()])[1])).toHaveLength(5000);
});

test('a word that is left out leaves no trace, in any form', () => {
  const texts = ['Compensation is due', 'not compensated here', 'due here'];
  expect(featuresOf(texts, EVERY_KIND, 'en', ['compensation'])).toEqual(
    featuresOf(['is due', 'not here', 'due here'], EVERY_KIND),
  );
});

test('a feature has spans in exactly the texts that have it', () => {
  const texts = [
    '😟 Lääkitys… “viivästyi” on',
    'la\u0308a\u0308kitys on väärä',
    'On lääke, ja 2,5 mg',
  ];
  const features = featuresOf(texts, EVERY_KIND, 'fi');
  const names = features.flatMap(Object.keys);
  expect(names).toContain('letters “lää…” as in lääkitys');
  texts.forEach((text, row) => {
    const spansOf = featureSpans(text, 'fi');
    expect(names.filter((name) => spansOf(name).length > 0)).toEqual(
      names.filter((name) => name in features[row]),
    );
  });
});

test('spans cover the words as they were written', () => {
  const text = '😟 Wrong  doses; the wrong dose';
  const quotes = (name) =>
    featureSpans(text, 'en')(name).map(({ start, end }) => text.slice(start, end));
  expect(quotes('wrong dose')).toEqual(['Wrong  doses', 'wrong dose']);
  expect(quotes('letters “…oses…” as in doses')).toEqual(['doses']);
  expect(quotes('opening word “the”')).toEqual([]);
});

test('refuses cases with no text', () => {
  expect(() => open(undefined)).toThrow('no text');
  expect(() => open(['', ' ']).fit(range(2))).toThrow('No training case has any text');
});
