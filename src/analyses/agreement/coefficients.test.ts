import { expect, test } from 'vitest';
import { cohensKappa, fleissKappa, gwetsAc1, krippendorffsAlpha } from './coefficients.ts';
import reference from './coefficients.reference.json';

const patternsOf = (rows) => rows.map((answers) => ({ answers, cases: 1 }));
const COEFFICIENTS = { cohen: cohensKappa(), fleiss: fleissKappa, alpha: krippendorffsAlpha };

const known = reference.flatMap((table, index) =>
  Object.keys(COEFFICIENTS).flatMap((name) => (table[name] === null ? [] : [[name, index, table]])),
);

test.each(known)('%s matches R’s irr on table %i', (name, _, table) => {
  expect(COEFFICIENTS[name](patternsOf(table.answers), table.classes).value).toBeCloseTo(
    table[name],
    10,
  );
});

test('where one class dominates, AC1 stays high and kappa does not', () => {
  const patterns = [
    { answers: [0, 0], cases: 118 },
    { answers: [0, 1], cases: 5 },
    { answers: [1, 0], cases: 2 },
  ];
  // Observed agreement is 118/125. The rare class has 7 of 250 answers, so AC1's chance is 2 × 0.028 × 0.972.
  expect(gwetsAc1(patterns, 2).value).toBeCloseTo(0.9408, 4);
  expect(cohensKappa()(patterns, 2).value).toBeCloseTo(-0.0234, 4);
});

test('with classes used equally often, AC1’s chance is that of Fleiss’ kappa', () => {
  const patterns = patternsOf([
    [0, 0, 0],
    [1, 1, 1],
    [2, 2, 2],
    [0, 1, 2],
  ]);
  expect(gwetsAc1(patterns, 3).value).toBeCloseTo((3 / 4 - 1 / 3) / (2 / 3), 12);
  expect(fleissKappa(patterns, 3).value).toBeCloseTo(0.625, 12);
});
