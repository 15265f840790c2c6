import { expect, test } from 'vitest';
import { columnOf, toDense } from '../../math/matrix.ts';
import { seededRandom } from '../../math/random.ts';
import { gather, mean, range, sum } from '../../math/vectors.ts';
import { openInputs } from '../../ml/dataset.ts';
import { evaluate, fitFold, split } from '../../ml/evaluate.ts';
import { shuffleImportance } from '../../ml/explain/shuffling.ts';
import { riskCases } from '../../ml/metrics/risk.ts';
import { featureNames, memberFeatures } from '../../ml/pipeline.ts';
import { featurisers } from './featurisers.ts';
import { makePlan } from './plans.ts';

const ROWS = 1600;
const numbers = (name, valueOf) => ({
  type: 'number',
  name,
  values: Float64Array.from(range(ROWS), valueOf),
});
const texts = (name, valueOf) => ({ type: 'text', name, values: Array.from(range(ROWS), valueOf) });

/** Four years of 400 cases, in units of two. Risk rises with the delay and on ward C. */
function registry(moreFields = []) {
  const random = seededRandom(3);
  const delay = numbers('delay', () => Math.exp(4 * random.float()));
  const ward = texts('ward', () => 'ABC'[random.below(3)]);
  const pulse = numbers('pulse', () => (random.float() < 0.2 ? NaN : 60 + random.below(40)));
  const odds = (row) => (delay.values[row] / 100) * (ward.values[row] === 'C' ? 3 : 1);
  return {
    classes: ['no', 'yes'],
    labels: range(ROWS).map((row) => Number(random.float() < odds(row) / (1 + odds(row)))),
    units: range(ROWS).map((row) => row >> 1),
    years: range(ROWS).map((row) => 2020 + Math.floor(row / 400)),
    inputs: { language: 'en', fields: [delay, ward, pulse, ...moreFields] },
  };
}

const sourceOf = ({ inputs }) => openInputs(inputs, featurisers);
const planOf = (choices) =>
  makePlan({
    outcome: 'event',
    predictors: ['fields'],
    model: 'logistic',
    validation: 'by-year',
    sensitivity: 0.95,
    ...choices,
  });
const run = (choices, cases = registry()) => evaluate(planOf(choices), cases, sourceOf(cases));
const EVERYTHING = {
  balance: 'adasyn',
  powerTransform: true,
  dropNearConstant: true,
  keepPercent: 80,
  trials: 4,
  within: { pulse: 'ward' },
};

test.each(['logistic', 'boosting'])(
  '%s with every step learns nothing from the tested year',
  (model) => {
    const plan = planOf({
      ...EVERYTHING,
      model,
      settings: model === 'boosting' ? { trees: 5 } : {},
    });
    const [cases, altered] = [registry(), registry()];
    const [fold] = split(plan, cases);
    altered.labels.fill(1, 400);
    for (const { type, values } of altered.inputs.fields)
      values.fill(type === 'text' ? 'D' : 999, 400);
    expect(fitFold(plan, altered, sourceOf(altered), fold)).toEqual(
      fitFold(plan, cases, sourceOf(cases), fold),
    );
  },
);

test('real cases calibrate a resampled model, and its cut-off finds most events of the next year', () => {
  const evaluation = run(EVERYTHING);
  const { truth, risks } = riskCases(evaluation);
  const [{ folds, predicted }] = evaluation.passes;
  expect(folds.map(({ heldBack }) => heldBack.cases)).toEqual([80, 160, 240]);
  expect(Math.abs(mean(risks) - mean(truth))).toBeLessThan(0.03);
  expect(mean(predicted.filter((_, position) => truth[position]))).toBeGreaterThan(0.85);
  expect(mean(predicted)).toBeLessThan(0.9);
});

test('without a share held back, every training case calibrates, from the inner folds', () => {
  const plan = { ...planOf({ balance: 'adasyn' }), calibration: { sensitivity: 0.9 } };
  const cases = registry();
  const evaluation = evaluate(plan, cases, sourceOf(cases));
  const { truth, risks } = riskCases(evaluation);
  const [{ folds, predicted }] = evaluation.passes;
  expect(folds.map(({ heldBack }) => heldBack.cases)).toEqual([400, 800, 1200]);
  expect(Math.abs(mean(risks) - mean(truth))).toBeLessThan(0.03);
  expect(mean(predicted.filter((_, position) => truth[position]))).toBeCloseTo(0.9, 1);
  cases.labels.fill(0, 4, 400);
  expect(evaluate(plan, cases, sourceOf(cases)).notes.join()).toContain('2021 learned from all');
});

test('a year with no events, and a model with too few, are each accounted for', () => {
  const cases = registry();
  cases.labels.fill(0, 40, 800);
  const { passes, notes } = run({}, cases);
  const [first, , last] = passes[0].folds;
  expect(first.auc.value).toBeNull();
  expect(first.heldBack.reason).toContain('could not be held back');
  expect(last.heldBack.cutOff).toBeGreaterThan(0);
  expect(notes).toEqual([
    expect.stringContaining('Every case of 2021 is “no”'),
    expect.stringContaining('The model for 2021 learned from all its cases'),
    expect.stringContaining('The model for 2022 learned from all its cases'),
  ]);
});

test.each(['auto', 'logistic', 'boosting'])(
  '%s answers when no earlier year has an event',
  (model) => {
    const cases = registry();
    cases.labels.fill(0, 0, 1200);
    const { passes, notes } = run(
      { ...EVERYTHING, model, from: 2023, settings: model === 'boosting' ? { trees: 5 } : {} },
      cases,
    );
    expect(passes[0].probabilities.values.every(Number.isFinite)).toBe(true);
    expect(notes[0]).toContain('could learn nothing');
  },
);

test('unseen categories are counted and empty columns named', () => {
  const site = texts('site', (row) => (row >= ROWS - 7 ? 'new' : 'old'));
  const { notes } = run(
    {},
    registry([site, numbers('lactate', () => NaN), texts('remark', () => null)]),
  );
  expect(notes).toEqual([
    expect.stringContaining('“lactate” was empty'),
    expect.stringContaining('“remark” was empty'),
    expect.stringContaining('“site” (7 cases)'),
  ]);
});

test.each(['none', 'adasyn'])(
  'only boosting sees missing numbers as missing, balanced by %s',
  (balance) => {
    const cases = registry();
    const source = sourceOf(cases);
    const missingUnder = (model) => {
      const plan = planOf({ model, balance });
      const pipeline = fitFold(plan, cases, source, split(plan, cases)[0]);
      const column = featureNames(pipeline, source).findIndex(({ name }) => name === 'pulse');
      return Array.from(
        columnOf(toDense(memberFeatures(pipeline, source, range(ROWS))), column),
        Number.isNaN,
      );
    };
    expect(missingUnder('boosting')).toEqual(
      Array.from(cases.inputs.fields[2].values, Number.isNaN),
    );
    expect(missingUnder('logistic')).not.toContain(true);
  },
);

test('the hold-out takes 15% of the units and of their events, and parts no unit', () => {
  const cases = registry();
  const [{ test: tested }, ...others] = split(planOf({ validation: 'hold-out' }), cases);
  expect(others).toEqual([]);
  expect(tested).toHaveLength(240);
  expect(new Set(gather(cases.units, tested)).size).toBe(120);
  expect(sum(gather(cases.labels, tested)) / sum(cases.labels)).toBeCloseTo(0.15, 1);
});

test('shuffling ranks whole fields, and finds nothing in noise', () => {
  const cases = registry();
  const [plan, source] = [planOf({ from: 2023 }), sourceOf(cases)];
  const [fold] = split(plan, cases);
  const pipeline = fitFold(plan, cases, source, fold);
  const ranked = shuffleImportance(pipeline, source, fold.test, gather(cases.labels, fold.test), 1);
  expect(ranked.map(({ name }) => name)).toEqual(['delay', 'ward', 'pulse']);
  expect(ranked[0].low).toBeGreaterThan(0.1);
  expect(Math.abs(ranked[2].importance)).toBeLessThan(0.01);
});

test('a target sensitivity is refused with three classes', () => {
  expect(() => run({}, { ...registry(), classes: ['no', 'yes', 'unsure'] })).toThrow('two classes');
});
