import { expect, test } from 'vitest';
import { Coder } from './coder.ts';
import { heldOut } from './held-out.ts';
import { codingMetrics } from './metrics.ts';

const ranked = (given, ...codes) => codes.map((code, at) => ({ code, decided: at < given }));

test('figures for full codes and for three characters', () => {
  const { full, threeCharacters } = codingMetrics([
    { confirmed: ['F32.1', 'I10', 'R51'], candidates: ranked(3, 'F32.9', 'F32.0', 'I10', 'F32.1') },
    { confirmed: ['J18.9'], candidates: ranked(1, 'J18.9') },
    { confirmed: [], candidates: ranked(1, 'R51') },
  ]);
  expect(full).toMatchObject({ right: 2, given: 5, confirmed: 4, f1: { value: 4 / 9 } });
  expect([full.precision.value, full.recall.value]).toEqual([0.4, 0.5]);
  expect(full.meanAveragePrecision.value).toBeCloseTo(((1 / 3 + 2 / 4) / 3 + 1) / 2);
  expect(threeCharacters).toMatchObject({ right: 3, given: 4, confirmed: 4 });
  expect(threeCharacters.meanAveragePrecision.value).toBeCloseTo((2 / 3 + 1) / 2);
  expect(full.f1.interval.low).toBeLessThan(full.f1.interval.high);
});

test('an undefined figure says why', () => {
  const { precision, recall } = codingMetrics([{ confirmed: ['I10'], candidates: [] }]).full;
  expect(precision).toEqual({ value: null, reason: 'No code was given.' });
  expect(recall.value).toBe(0);
});

test('no case is scored by a coder that saw it or its twin', () => {
  const lines = ['asthma', 'gout', 'anaemia', 'migraine', 'eczema', 'scabies'];
  const cases = [...lines, ...lines].map((text) => ({
    text,
    codes: [`A0${lines.indexOf(text)}`],
    complete: true,
  }));
  const unfinished = { text: 'measles', codes: ['B05'], complete: false };
  const { outcomes, units } = heldOut(new Coder('en'), [...cases, unfinished]);
  expect(codingMetrics(outcomes, units)).toMatchObject({ cases: 12, full: { right: 0 } });
  const apart = heldOut(new Coder('en'), cases, { units: Int32Array.from(cases.keys()) });
  expect(codingMetrics(apart.outcomes).full.right).toBeGreaterThan(0);
});
