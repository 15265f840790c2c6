import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { columnOf, takeRows } from '../../math/matrix.ts';
import { gather, mean, range, sum } from '../../math/vectors.ts';
import { openInputs } from '../../ml/dataset.ts';
import { evaluate, fitFold, split } from '../../ml/evaluate.ts';
import {
  fitPipeline,
  pipelineFeatures,
  predictFeatures,
  predictPipeline,
} from '../../ml/pipeline.ts';
import { planSchema } from '../../ml/plan.ts';
import { featurisers } from './featurisers.ts';
import { BALANCES, makePlan, MODELS, planTitle } from './plans.ts';
import { generatedCases } from './testing.ts';

const ALL = ['groups', 'words', 'fields'];
const planOf = (choices) => makePlan({ outcome: 'class', predictors: ALL, ...choices });
const sourceOf = ({ inputs }) => openInputs(inputs, featurisers);
const passOf = (choices, cases) => evaluate(planOf(choices), cases, sourceOf(cases)).passes[0];
const quickModels = MODELS.map(({ name }) => name).filter((name) => name !== 'ml-random-forest');

describe.each(quickModels)('%s', (model) => {
  test.each([[['groups']], [['words']], [ALL]])('learns from %j', (predictors) => {
    expect(v.parse(planSchema, planOf({ model, predictors }))).toEqual(
      planOf({ model, predictors }),
    );
    expect(
      passOf({ model, predictors }, generatedCases([40, 30, 20], 0.6)).macroF1.value,
    ).toBeGreaterThan(0.8);
  });

  test.each([[[1, 1]], [[2, 1]], [[3, 2, 1]], [[4, 0, 4]]])(
    'answers for classes of %j',
    (sizes) => {
      for (const { name: balance } of BALANCES) {
        const { probabilities, predicted } = passOf({ model, balance }, generatedCases(sizes, 0.5));
        expect(sum(probabilities.values)).toBeCloseTo(sum(sizes));
        expect(predicted.every((label) => sizes[label] > 0)).toBe(true);
      }
    },
  );
});

describe.each(['5-fold', 'leave-one-out'])('under %s', (validation) => {
  const choices = [
    { model: 'auto' },
    { model: 'knn', balance: 'cut-off' },
    { model: 'svm', balance: 'smote' },
  ];

  test.each(choices)('$model owes nothing to the held-out cases', (choice) => {
    const plan = planOf({ ...choice, validation });
    const [cases, altered] = [generatedCases([50, 30], 0.3), generatedCases([50, 30], 0.3)];
    const fold = split(plan, cases)[2];
    const { texts, groups, fields } = altered.inputs;
    for (const row of fold.test) {
      altered.labels[row] = 1 - altered.labels[row];
      texts[row] = 'aardvark dose dose zebra';
      fields[0].values[row] = 1000;
      groups.counts.values.fill(50, groups.counts.starts[row], groups.counts.starts[row + 1]);
    }
    expect(fitFold(plan, altered, sourceOf(altered), fold)).toEqual(
      fitFold(plan, cases, sourceOf(cases), fold),
    );
  });

  test('a fold is the same whichever folds its worker ran before', () => {
    const plan = planOf({ validation });
    const cases = generatedCases([50, 30], 0.3);
    const [last, ...others] = split(plan, cases).slice(0, 20).toReversed();
    const source = sourceOf(cases);
    for (const fold of others) fitFold(plan, cases, source, fold);
    expect(fitFold(plan, cases, source, last)).toEqual(fitFold(plan, cases, sourceOf(cases), last));
  });
});

test('auto is at chance when there is nothing to learn', () => {
  const figures = Array.from(
    range(8),
    (seed) => passOf({}, generatedCases([70, 30], 0, seed)).balancedAccuracy.value,
  );
  expect(Math.abs(mean(figures) - 0.5)).toBeLessThan(0.06);
});

test('inner folds keep units whole, so copies of a case cannot vouch for each other', () => {
  const originals = generatedCases([40, 40], 0);
  const units = range(400).map((row) => row % 80);
  const { groups } = originals.inputs;
  const inputs = { language: 'en', groups: { ...groups, counts: takeRows(groups.counts, units) } };
  const cases = { ...originals, labels: gather(originals.labels, units), inputs };
  const power = (units) =>
    sum(
      fitPipeline(
        planOf({ predictors: ['groups'] }),
        { ...cases, units },
        sourceOf(cases),
        range(400),
        1,
      ).blend.powers,
    );
  expect(power(range(400))).toBeGreaterThan(1);
  expect(power(units)).toBeLessThan(0.7);
});

test('auto gives most say to the predictors that hold the signal, and reports it', () => {
  const cases = generatedCases([100, 100], 0);
  cases.inputs.texts = generatedCases([100, 100], 0.4).inputs.texts;
  for (const { chosen } of passOf({}, cases).folds) {
    const onWords = chosen.members.filter(({ predictors }) => predictors.includes('words'));
    expect(sum(onWords.map(({ share }) => share))).toBeGreaterThan(0.7);
    expect(sum(chosen.members.map(({ share }) => share))).toBeCloseTo(1);
  }
});

test.each(['auto', 'svm'])('%s gives a rare class its real share of probability', (model) => {
  const { probabilities } = passOf({ model, balance: 'weights' }, generatedCases([360, 40], 0.15));
  expect(mean(columnOf(probabilities, 1))).toBeCloseTo(0.1, 1);
});

test.each([
  ['logistic', 'weights'],
  ['bayes', 'weights'],
  ['logistic', 'cut-off'],
  ['forest', 'cut-off'],
])('%s with %s finds more of a rare class', (model, balance) => {
  const cases = generatedCases([360, 40], 0.12);
  const found = (balance) =>
    passOf({ model, balance, predictors: ['groups'] }, cases).confusion[1][1];
  expect(found(balance)).toBeGreaterThan(found('none') + 5);
});

test('the reported cut-off is the one that decides', () => {
  const pass = passOf({ model: 'logistic', balance: 'cut-off' }, generatedCases([100, 20], 0.2));
  const above = Array.from(columnOf(pass.probabilities, 1), (share, row) =>
    Number(share > pass.folds[pass.foldOf[row]].chosen.cutOff),
  );
  expect(above).toEqual([...pass.predicted]);
});

test('k is tuned unless it is given', () => {
  const chosen = (settings) =>
    passOf({ model: 'knn', settings }, generatedCases([60, 60], 0.1)).folds.flatMap(
      (fold) => fold.chosen.members,
    );
  expect(new Set(chosen({}).map(({ settings }) => settings.k)).size).toBeGreaterThan(1);
  expect(chosen({ k: 7 })).toEqual([]);
});

test('a saved blend predicts alike from cases and from their features', () => {
  const cases = generatedCases([40, 30, 20], 0.3);
  const pipeline = structuredClone(fitPipeline(planOf({}), cases, sourceOf(cases), range(90), 1));
  const source = sourceOf(generatedCases([5, 5, 5], 0.3, 2));
  expect(predictFeatures(pipeline, pipelineFeatures(pipeline, source, range(15)))).toEqual(
    predictPipeline(pipeline, source, range(15)),
  );
});

test('titles say what tells plans apart', () => {
  expect(planTitle(planOf({}))).toBe('Automatic on phrase groups, words and fields');
  const choices = {
    model: 'forest',
    settings: { trees: 30 },
    predictors: ['groups'],
    balance: 'smote',
  };
  expect(planTitle(planOf(choices))).toBe('Random forest (30 trees) on phrase groups, SMOTE');
});

test('left-out groups and fields reach their predictors, and few cases are validated repeatedly', () => {
  const plan = planOf({
    model: 'forest',
    without: { groups: ['dose'], fields: ['age'] },
    cases: 308,
  });
  expect(plan.predictors.map(({ without }) => without)).toEqual([['dose'], undefined, ['age']]);
  expect(plan.splitter.repeats).toBe(3);
});

test('refuses an empty choice of predictors, and a setting that cannot be tuned', () => {
  expect(() => planOf({ predictors: [] })).toThrow('Choose what to predict from');
  const cases = generatedCases([5, 5], 0.5);
  expect(() =>
    evaluate({ ...planOf({ model: 'bayes' }), tuning: ['k'] }, cases, sourceOf(cases)),
  ).toThrow('cannot tune “k”');
});
