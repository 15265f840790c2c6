import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGE_CODES } from './languages.ts';
import { longestMatches, PhraseMatcher, samePhrase } from './phrase-matcher.ts';

function matcherOf(phrases, language = 'en') {
  const matcher = new PhraseMatcher(language);
  for (const phrase of phrases) matcher.add(phrase, phrase);
  return matcher;
}

const found = (phrases, text, language) =>
  matcherOf(phrases, language)
    .find(text)
    .map(({ start, end }) => text.slice(start, end));

test('every word of a phrase may be inflected', () => {
  expect(found(['väärä lääkitys'], 'Syy oli väärässä lääkityksessä.', 'fi')).toEqual([
    'väärässä lääkityksessä',
  ]);
});

test('decomposed letters match whole', () => {
  expect(found(['viivästyi'], 'pa\u0308a\u0308to\u0308s viiva\u0308styi', 'fi')).toEqual([
    'viiva\u0308styi',
  ]);
});

test('spacing, case and hyphens make no difference, but a full stop and a blank line do', () => {
  const text = 'SELF-HARM, self\r\nharm, self  harm, self. Harm, self\r\n\r\nharm, myself harm';
  expect(found(['self harm'], text)).toEqual(['SELF-HARM', 'self\r\nharm', 'self  harm']);
});

test('a short abbreviation keeps its capitals', () => {
  expect(found(['AS', 'ECT', 'PTSD'], 'as in AS; ECTs for ptsd')).toEqual(['AS', 'ECTs', 'ptsd']);
  expect(found(['fell on ward'], 'FELL ON WARD')).toEqual(['FELL ON WARD']);
});

test('overlapping matches are all found, and the longest can be picked', () => {
  const matches = matcherOf(['wrong dose', 'dose', 'wrong', 'doses']).find('a wrong dose');
  expect(matches.map(({ values }) => values)).toEqual([
    ['wrong'],
    ['wrong dose'],
    ['dose', 'doses'],
  ]);
  expect(longestMatches(matches)).toEqual([{ start: 2, end: 12, values: ['wrong dose'] }]);
});

test('a phrase is not the same as its beginning', () => {
  expect(samePhrase('wrong dose', 'wrong', 'en')).toBe(false);
  expect(matcherOf(['wrong dose', ' ']).lookUp('wrong')).toEqual([]);
});

test('looking up agrees with comparing', () => {
  const phrase = fc
    .array(fc.constantFrom('dose', 'doses', 'AS', 'as', 'hoito', 'hoidon', '-', '😟'), {
      minLength: 1,
      maxLength: 3,
    })
    .map((words) => words.join(' '))
    .filter((words) => /[^- ]/.test(words));
  fc.assert(
    fc.property(phrase, phrase, fc.constantFrom(...LANGUAGE_CODES), (first, second, language) => {
      expect(matcherOf([first], language).lookUp(second).length > 0).toBe(
        samePhrase(first, second, language),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a phrase added after a search is found by the next', () => {
  const matcher = matcherOf([]);
  expect(matcher.find('late care')).toEqual([]);
  matcher.add('late care', 1);
  expect(matcher.find('late care')).toHaveLength(1);
});
