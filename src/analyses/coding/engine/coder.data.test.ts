import { expect, test } from 'vitest';
import { caseReports, icd10cm, scoreOn, taught } from '../../../../bench/coding/case-reports.ts';
import { shortLines } from '../../../../bench/coding/short-lines.ts';
import { Coder } from './coder.ts';

const dictionary = await icd10cm();
const bare = new Coder('en', dictionary);

test('Spanish case reports reach a micro-F1 of 0.70', () => {
  const coder = taught(new Coder('es'), caseReports('train', 'es'));
  expect(scoreOn(coder, caseReports('dev', 'es')).full.f1.value).toBeGreaterThanOrEqual(0.7);
});

test('the English translation reaches 0.5 with no spans', () => {
  const coder = taught(bare.untaught(), caseReports('train', 'en'));
  expect(scoreOn(coder, caseReports('dev', 'en')).full.f1.value).toBeGreaterThanOrEqual(0.5);
});

test('a dictionary term by itself is given its code, or one with the same words', () => {
  const sample = dictionary.terms.map((_, at) => at).filter((at) => at % 20 === 0);
  const given = sample.filter((at) =>
    bare
      .suggest(dictionary.terms[at])
      .some(
        ({ code, term, decided }) =>
          decided && (code === dictionary.codes[at] || term === dictionary.terms[at]),
      ),
  );
  expect(given.length / sample.length).toBeGreaterThan(0.98);
});

test('a garbled line has its code among ten candidates', () => {
  const found = shortLines(dictionary, 2000, 3).filter(({ text, code }) =>
    bare.suggest(text).some((candidate) => candidate.code === code),
  );
  expect(found.length / 2000).toBeGreaterThan(0.94);
});
