import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES } from '../../../text/languages.ts';
import { RANKINGS } from './candidate.ts';
import { Coder } from './coder.ts';

const dictionaryOf = (entries) => ({
  codes: entries.map((entry) => entry.split(' ', 1)[0]),
  terms: entries.map((entry) => entry.replace(/^\S+ /, '')),
});
const coderOf = (language, ...entries) => new Coder(language, dictionaryOf(entries));
const decided = (coder, text, ranking) =>
  coder
    .suggest(text, { ranking })
    .filter((candidate) => candidate.decided)
    .map(({ code }) => code)
    .sort();
const wordsOf = (text, { spans }) => spans.map(({ start, end }) => text.slice(start, end));
const marked = (text, words, code) => ({
  text,
  codes: [code],
  spans: [{ start: text.indexOf(words), end: text.indexOf(words) + words.length, code }],
  complete: true,
});

const ENGLISH = dictionaryOf([
  'E11 Type 2 diabetes mellitus',
  'E11.9 Type 2 diabetes mellitus without complications',
  'E11.8 Type 2 diabetes mellitus with complications',
  'F32.9 Depressive episode, unspecified',
  'F32.9 Depression NOS',
  'F43.1 Post-traumatic stress disorder',
  'I10 Essential (primary) hypertension',
  'I10 Hypertension',
  'K76.6 Portal hypertension',
  'N17.9 Acute kidney failure, unspecified',
  'N18.9 Chronic kidney disease',
  'N18.5 Chronic kidney disease, stage 5',
  'B15.9 Hepatitis A',
  'B16.9 Hepatitis B',
  'R50.9 Fever',
  'J18.9 Pneumonia',
]);
const english = () => new Coder('en', ENGLISH);

describe('the paper’s method', () => {
  const coder = coderOf(
    'fr',
    'F03 demence severe',
    'G30.9 Alzheimer',
    'G30.8 demence type maladie Alzheimer severe',
    'G30.0 demence type Alzheimer debutante',
  );
  const measures = (text, ranking) =>
    Object.fromEntries(coder.suggest(text, { ranking }).map((each) => [each.code, each.measures]));

  test.each([
    'Demence type Alzheimer a un stade severe',
    'DÉMENCE type Alzheimer à un stade sévère',
  ])('the worked example gives 1, 0.8 and 0.75: %s', (text) => {
    expect(measures(text)).toEqual({
      F03: { share: 1, exact: 0, closeness: 2 / 7, position: 1 + 1 / 7, chapter: 0.1 },
      'G30.9': { share: 1, exact: 1, closeness: 1, position: 1 / 3, chapter: 0.3 },
      'G30.8': expect.objectContaining({ share: 0.8, closeness: 5 / 7 }),
      'G30.0': expect.objectContaining({ share: 0.75, position: 1 + 1 / 2 + 1 / 3 }),
    });
  });

  test('the sum is the mean of the measures, each scaled to its line’s greatest', () => {
    const found = coder.suggest('Demence type Alzheimer a un stade severe', { ranking: 'sum' });
    const position = 1 / 3 / (1 + 1 / 2 + 1 / 3 + 1 / 7);
    expect(found.find(({ code }) => code === 'G30.9').score).toBeCloseTo(
      (1 + 1 + 1 / (4 / 3) + position + 0.3) / 5,
    );
  });

  test('linear regression learns which measure matters', () => {
    const pupil = coderOf('en', 'R50.9 fever', 'R05 cough');
    const gap = () => {
      const scores = pupil.suggest('fever cough', { ranking: 'linear' });
      return scores.findIndex(({ code }) => code === 'R05');
    };
    expect(gap()).toBe(1);
    for (let at = 0; at < 40; at++) {
      const [text, code] = at % 2 ? ['fever cough', 'R05'] : ['cough fever', 'R50.9'];
      pupil.learn(at, marked(text, text.split(' ')[1], code));
    }
    expect(gap()).toBe(0);
  });
});

describe('with a dictionary alone', () => {
  test.each([
    ['portal hypertension', ['K76.6']],
    ['ACUTE RENAL FAILURE, pneumonia', ['J18.9', 'N17.9']],
    ['kidney failure, acute', ['N17.9']],
    ['pnemonia', ['J18.9']],
    ['hepatitis A', ['B15.9']],
    ['a hepatitis B infection', ['B16.9']],
    ['known type 2 diabetes mellitus', ['E11.9']],
    ['type 2 diabetes mellitus with complications', ['E11.8']],
    ['type 2 diabetes mellitus without any complications', ['E11.9']],
    ['no type 2 diabetes mellitus without complications', []],
    ['acute sorrow', []],
    ['', []],
    [' .\n', []],
  ])('%j gets %j', (text, codes) => expect(decided(english(), text)).toEqual(codes));

  test.each(RANKINGS)('%s marks a denied mention and does not give its code', (ranking) => {
    const text = 'Pneumonia. She had no fever.';
    expect(decided(english(), text, ranking)).toEqual(['J18.9']);
    expect(english().suggest(text, { ranking })[1]).toMatchObject({ code: 'R50.9', negated: true });
  });

  test('a long text gives what it mentions, and words of two sentences make no term', () => {
    const text = `The claimant, a teacher of 52, has been treated at the health centre for depression since the
      spring. The onset was acute. Her kidneys were examined. Failure to follow up was alleged. She
      denied fever at first, but later that week she ran a fever and was taken to the district hospital.`;
    expect(decided(english(), text)).toEqual(['F32.9', 'R50.9']);
  });

  test('a term with a dagger and an asterisk code gives both', () => {
    const coder = coderOf('en', 'A17.0 Tuberculous meningitis', 'G01 Tuberculous meningitis');
    expect(decided(coder, 'tuberculous meningitis')).toEqual(['A17.0', 'G01']);
  });

  test('supporting words are ranges of the original text', () => {
    const text = '😀 De\u0301mence très sévère';
    const [candidate] = coderOf('fr', 'F03 démence sévère').suggest(text);
    expect(wordsOf(text, candidate)).toEqual(['De\u0301mence', 'sévère']);
  });

  test('a short form that the text defines is read as its words', () => {
    const text = 'Her mother has chronic kidney disease (CKD). She herself has CKD stage 5.';
    const candidate = english()
      .suggest(text)
      .find(({ code }) => code === 'N18.5');
    expect(candidate.decided).toBe(true);
    expect(wordsOf(text, candidate)).toEqual(['CKD stage 5']);
  });

  test.each([
    ['fi', 'Keuhkokuume, määrittämätön', 'Potilas kuoli keuhkokuumeeseen.', 'Ei keuhkokuumetta.'],
    [
      'sv',
      'Lunginflammation, ospecificerad',
      'Han vårdades för lunginflammationen.',
      'Ingen lunginflammation.',
    ],
    ['da', 'Lungebetændelse UNS', 'Hun døde af lungebetændelsen.', 'Ingen lungebetændelse.'],
    [
      'fr',
      'Pneumopathie, sans précision',
      'Décès après deux pneumopathies.',
      'Pas de pneumopathie.',
    ],
    ['es', 'Neumonía, no especificada', 'Ingresa por dos NEUMONIAS.', 'Sin neumonía.'],
  ])('%s finds an inflected form, and heeds a denial', (language, term, text, denial) => {
    const coder = coderOf(language, `J18.9 ${term}`);
    expect(decided(coder, text)).toEqual(['J18.9']);
    expect(coder.suggest(denial)).toMatchObject([{ negated: true, decided: false }]);
  });

  test.each(['fi', 'sv'])('in %s ä is not a', (language) => {
    expect(coderOf(language, 'R52 särky').suggest('sarky')).toEqual([]);
  });
});

describe('learning', () => {
  test('one marked case teaches a term, and forgetting it takes the term away', () => {
    const coder = new Coder('en');
    coder.learn('a', marked('She has felt low spirits all year.', 'low spirits', 'F32.9'));
    const text = 'He came to the clinic last month because of low spirits and poor sleep.';
    expect(coder.suggest(text)).toMatchObject([
      { code: 'F32.9', decided: true, term: 'low spirits', source: 'learned' },
    ]);
    expect(coder.titleOf('F32.9')).toBe('low spirits');
    coder.forget('a');
    expect(coder.suggest(text)).toEqual([]);
    expect(coder.search('F32')).toEqual([]);
  });

  test('rejections stop a code, but a case still being coded says nothing of the rest', () => {
    const coder = english();
    const text = 'The fracture left a depression in the bone, and he had a fever that night.';
    for (const id of [1, 2])
      coder.learn(id, { text, codes: [], rejected: ['F32.9'], complete: false });
    expect(decided(coder, text)).toEqual(['R50.9']);
  });

  test('a long form teaches the short form that its text defines', () => {
    const coder = new Coder('en');
    const words = 'generalised anxiety disorder';
    coder.learn(1, marked(`He has ${words} (GAD).`, words, 'F41.1'));
    expect(decided(coder, 'Known GAD.')).toEqual(['F41.1']);
  });

  test('short lines teach their codes with no spans', () => {
    const coder = new Coder('fr');
    const lines = [
      ['arrêt cardiaque', 'I46.9'],
      ['choc septique, arrêt cardiaque', 'R57.2', 'I46.9'],
      ['choc septique', 'R57.2'],
      ['cancer du sein', 'C50.9'],
    ];
    lines.forEach(([text, ...codes], at) => coder.learn(at, { text, codes, complete: true }));
    expect(decided(coder, 'cancer du sein gauche, choc septique')).toEqual(['C50.9', 'R57.2']);
    expect(decided(coder, 'arret cardiaque')).toEqual(['I46.9']);
  });

  test('long texts teach their codes with no spans', () => {
    const coder = new Coder('en');
    const complaints = { 'G47.0': 'sleepless nights', 'F41.0': 'panic', 'F10.2': 'heavy drinking' };
    const statement = (words, at) =>
      `The claimant attended clinic ${at} in the spring and spoke at length about ${words}. The notes of that visit are brief, and nobody arranged another appointment before the summer holidays began.`;
    for (let at = 0; at < 30; at++) {
      const [code, words] = Object.entries(complaints)[at % 3];
      coder.learn(at, { text: statement(words, at), codes: [code], complete: true });
    }
    expect(decided(coder, statement('panic', 99))).toEqual(['F41.0']);
  });

  test.each([
    [[], []],
    [['R50.9'], ['R50.9']],
  ])('denied mentions coded as %j are given %j', (codes, expected) => {
    const coder = english();
    for (let at = 0; at < 40; at++) {
      coder.learn(at, marked('High fever.', 'fever', 'R50.9'));
      if (codes.length > 0) coder.learn(-at - 1, { text: 'No fever.', codes, complete: true });
    }
    expect(decided(coder, 'No fever.')).toEqual(expected);
  });
});

test.each([
  ['n18', ['N18.5', 'N18.9']],
  ['E119', ['E11.9']],
  ['kidney chr', ['N18.9', 'N18.5']],
  ['renal failure', ['N17.9']],
  ['depression', ['F32.9']],
  ['', []],
])('a search for %j finds %j', (query, codes) => {
  expect(
    english()
      .search(query)
      .map(({ code }) => code),
  ).toEqual(codes);
});

describe('properties', () => {
  const piece = fc.oneof(
    fc.constantFrom(...ENGLISH.terms, 'no', '(CKD)', 'CKD', '.', ',', '\n', 'without'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const text = fc.array(piece, { maxLength: 25 }).map((pieces) => pieces.join(' '));
  const code = fc.constantFrom(...ENGLISH.codes, 'Z99');
  const coded = fc.record({
    text,
    codes: fc.array(code, { maxLength: 3 }),
    spans: fc.array(fc.record({ start: fc.nat(60), end: fc.nat(90), code }), { maxLength: 6 }),
    complete: fc.boolean(),
  });
  const cases = fc.array(coded, { maxLength: 5 });
  const options = { seed: 1, numRuns: 60 };

  test('candidates are sound for any text, cases, language and ranking', () => {
    const choices = [fc.constantFrom(...LANGUAGE_CODES), fc.constantFrom(...RANKINGS)];
    fc.assert(
      fc.property(text, cases, ...choices, (fresh, lessons, language, ranking) => {
        const coder = new Coder(language, ENGLISH);
        lessons.forEach((lesson, at) => coder.learn(at, lesson));
        const found = coder.suggest(fresh, { ranking });
        expect(new Set(found.map((each) => each.code)).size).toBe(found.length);
        expect(coder.suggest(fresh, { ranking, most: 0 })).toEqual(
          found.filter((each) => each.decided),
        );
        found.forEach(({ score, spans }, at) => {
          expect(score).toBeGreaterThanOrEqual(found[at + 1]?.score ?? 0);
          expect(score).toBeLessThanOrEqual(1);
          const edges = spans.flatMap(({ start, end }) => [start, end]);
          expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
          expect(edges.at(-1)).toBeLessThanOrEqual(fresh.length);
        });
      }),
      options,
    );
  });

  test('forgetting every case gives the dictionary’s codes again', () => {
    fc.assert(
      fc.property(text, cases, (fresh, lessons) => {
        const coder = english();
        lessons.forEach((lesson, at) => coder.learn(at, lesson));
        coder.suggest(fresh);
        lessons.forEach((_, at) => coder.forget(at));
        expect(coder.suggest(fresh)).toEqual(english().suggest(fresh));
      }),
      options,
    );
  });
});

test('a slip of the pen finds a word that only coded cases know, however late they came', () => {
  const coder = new Coder('en');
  coder.learn(1, marked('Known hypothyroidism.', 'hypothyroidism', 'E03.9'));
  expect(coder.suggest('hypothyrodism')[0].code).toBe('E03.9');
  expect(coder.suggest('pnemonia')).toEqual([]);
  coder.learn(2, marked('Died of pneumonia.', 'pneumonia', 'J18.9'));
  expect(coder.suggest('pnemonia')[0].code).toBe('J18.9');
});

test('a term has the same words and measures wherever it stands in a long line', () => {
  const coder = english();
  for (let before = 0; before < 70; before++) {
    const text = `${'word '.repeat(before)}diabetes mellitus of type 2 without complications${' word'.repeat(20)}`;
    const found = coder.suggest(text).find(({ code }) => code === 'E11.9');
    expect(wordsOf(text, found)).toEqual(['diabetes mellitus', 'type 2 without complications']);
    expect(found.measures.share).toBe(1);
  }
});
