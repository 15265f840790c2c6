import { describe, expect, test } from 'vitest';
import { fromRows, toSparse } from '../../math/matrix.ts';
import { seededRandom, shuffle } from '../../math/random.ts';
import { mean, range } from '../../math/vectors.ts';
import { openInputs } from '../../ml/dataset.ts';
import { combine, evaluate, runFold } from '../../ml/evaluate.ts';
import { caseExplainer, fitForCase } from '../../ml/explain/case.ts';
import { disputedCases } from '../../ml/explain/disputed.ts';
import { predictorImportance } from '../../ml/explain/importance.ts';
import { learningCurve, learningFolds } from '../../ml/learning-curve.ts';
import { kSweep } from '../../ml/neighbours/k-sweep.ts';
import { featurisers } from './featurisers.ts';
import { findGiveAways } from './give-away.ts';
import { makePlan, planTitle } from './plans.ts';
import { compareProtocols, protocolTrials } from './protocol.ts';
import { studyPlans } from './study.ts';

/** Cases of about five phrases in 35 groups, which say nothing of the class until `alter` adds to them. */
function claims(sizes, seed = 1, alter = () => {}) {
  const random = seededRandom(seed);
  const labels = Int32Array.from(sizes.flatMap((size, label) => Array(size).fill(label)));
  const rows = Array.from(shuffle(labels, random), (label) => {
    const counts = Array(35).fill(0);
    for (let left = 3 + random.below(5); left > 0; left--) counts[random.below(35)]++;
    alter(counts, label, random);
    return counts;
  });
  const ids = rows[0].map((_, group) => `g${group}`);
  const groups = {
    ids,
    names: ids.map((id) => id.toUpperCase()),
    counts: toSparse(fromRows(rows)),
  };
  const classes = sizes.map((_, label) => `class ${label}`);
  const inputs = { language: 'en', groups };
  return { classes, labels, units: range(labels.length), years: null, inputs };
}

const choices = { outcome: 'class', predictors: ['groups'] };
const sourceOf = (dataset) => openInputs(dataset.inputs, featurisers);
const run = ({ plan, dataset }) => evaluate(plan, dataset, sourceOf(dataset));
const marked = (counts, label) => (counts[0] = 3 * label);

describe('the study’s comparison', () => {
  test('has 19 methods under both validations, and drops leave-one-out for many cases', () => {
    const plans = studyPlans(choices);
    expect(new Set(plans.map(planTitle)).size).toBe(19);
    expect(plans.filter(({ splitter }) => splitter.name === 'leave-one-out')).toHaveLength(19);
    expect(plans.filter(({ tuning }) => tuning.includes('k'))).toHaveLength(24);
    expect(studyPlans({ ...choices, cases: 5000 })).toEqual(plans.slice(0, 19));
  });

  test('is at chance on random labels, although k is tuned', () => {
    const dataset = claims([100, 100]);
    const plans = studyPlans(choices).slice(0, 19);
    const aucs = plans.map((plan) => run({ plan, dataset }).passes[0].auc.value);
    expect(Math.abs(mean(aucs) - 0.5)).toBeLessThan(0.07);
  });

  test('runs the Mahalanobis distance on more words than it can relate', () => {
    const dataset = claims([20, 20]);
    const wordsOf = (row) => Array.from(range(60), (word) => `w${(row >> 1) * 60 + word}`);
    dataset.inputs.texts = Array.from(range(40), (row) =>
      [...wordsOf(row), ...wordsOf((row + 9) % 40)].join(' '),
    );
    const plans = studyPlans({ ...choices, predictors: ['words'] });
    const plan = plans.find(({ learner }) => learner.settings.distance === 'mahalanobis');
    expect(run({ plan, dataset }).passes[0].rows).toHaveLength(40);
    expect(() => run({ plan: { ...plan, predictors: [{ kind: 'words' }] }, dataset })).toThrow(
      /too many/,
    );
  });

  test('sweeps k as separate runs would', () => {
    const dataset = claims([40, 30], 1, marked);
    const planFor = (settings) => makePlan({ ...choices, model: 'knn', settings });
    const sweep = kSweep(planFor({}), dataset, sourceOf(dataset));
    expect(sweep).toHaveLength(23);
    for (const { k, accuracy } of sweep)
      expect(accuracy).toEqual(run({ plan: planFor({ k }), dataset }).passes[0].accuracy);
  });
});

test('on random labels, balancing first looks excellent and balancing inside folds does not', () => {
  const trials = protocolTrials(claims([272, 36]), choices);
  const { ours, published, publishedOnShuffled } = compareProtocols(trials.map(run), 1);
  expect(ours).toMatchObject({ scored: 308, synthetic: 0 });
  expect(ours.balancedAccuracy.value).toBeLessThan(0.57);
  expect(published).toMatchObject({ scored: 544, synthetic: 236 });
  expect(published.auc.value).toBeGreaterThan(0.95);
  expect(publishedOnShuffled.auc.value).toBeGreaterThan(0.95);
  expect(trials[2].dataset.labels).not.toEqual(trials[1].dataset.labels);
});

describe('give-aways', () => {
  const everything = [{ kind: 'groups' }, { kind: 'fields' }, { kind: 'words' }];

  function withExtras(dataset, isLeaking) {
    const { labels } = dataset;
    const tell = (row) => (isLeaking ? labels[row] : row % 2);
    const rows = [...range(labels.length)];
    const fields = [
      { name: 'id', type: 'text', values: rows.map(String) },
      { name: 'age', type: 'number', values: Float64Array.from(rows) },
      {
        name: 'paid',
        type: 'number',
        values: Float64Array.from(rows, (row) => (tell(row) ? row : NaN)),
      },
      { name: 'ground', type: 'text', values: rows.map((row) => `${tell(row)}.${row % 4}`) },
    ];
    const texts = rows.map((row) => (tell(row) ? 'Compensation was due' : 'Nothing was due'));
    return { ...dataset, inputs: { ...dataset.inputs, fields, texts } };
  }

  test('names a group, a missing number, a set of levels and a word', () => {
    const dataset = withExtras(claims([272, 36], 1, marked), true);
    const found = findGiveAways(dataset, everything);
    expect(found.map(({ id }) => id).sort()).toEqual([
      'compensation',
      'g0',
      'ground',
      'nothing',
      'paid',
    ]);
    expect(found[0].note).toBe(
      '“G0” alone picks out 36 of the 36 cases of “class 1”, and 0 of the other 272.',
    );
    expect(findGiveAways(dataset, [{ kind: 'groups', without: ['g0'] }])).toEqual([]);
  });

  test('names nothing among unrelated predictors', () => {
    expect(findGiveAways(withExtras(claims([272, 36]), false), everything)).toEqual([]);
  });
});

describe('the learning curve', () => {
  function curveOf(dataset) {
    const given = makePlan({ ...choices, model: 'lda', validation: 'leave-one-out' });
    const { plan, folds } = learningFolds(given, dataset);
    const source = sourceOf(dataset);
    const results = folds.map((fold) => runFold(plan, dataset, source, fold));
    return { folds, ...learningCurve(combine(plan, dataset, results), folds, 1) };
  }

  test('trains on whole units that it does not test', () => {
    const units = range(200).map((row) => row >> 1);
    const { folds, points } = curveOf({ ...claims([100, 100]), units });
    for (const { train, test: tested } of folds) {
      expect(train.every((row) => train.includes(row ^ 1) && !tested.includes(row))).toBe(true);
    }
    expect(points.at(-1).cases).toBe(160);
    expect(points[0].cases).toBeLessThan(25);
  });

  test('tells a model that is still learning from one that has levelled', () => {
    const faint = (counts, label, random) => (counts[label] += 1 + random.below(2));
    expect(curveOf(claims(Array(5).fill(25), 1, faint)).verdict).toBe('helps');
    expect(curveOf(claims([150, 150], 1, marked)).verdict).toBe('levelled');
  });
});

function explain(plan, dataset, row) {
  const source = sourceOf(dataset);
  const { pipeline, neutral } = fitForCase(plan, dataset, source, row);
  return caseExplainer(pipeline, source, neutral)(row);
}

describe.each(['forest', 'logistic'])('explaining %s', (model) => {
  const dataset = claims([60, 60], 1, marked);
  const mislabelled = dataset.labels.indexOf(1);
  dataset.labels[mislabelled] = 0;
  const plan = makePlan({ ...choices, model, repeats: 2 });

  test('finds the group that matters overall', () => {
    const [first, second] = predictorImportance(plan, dataset, sourceOf(dataset));
    expect(first).toMatchObject({ name: 'G0', kind: 'groups', favours: 1, cases: 60 });
    expect(first.importance).toBeGreaterThan(10 * second.importance);
  });

  test('disputes the wrong label, and explains the answer that was scored', () => {
    const evaluation = run({ plan, dataset });
    expect(disputedCases(evaluation)[0]).toMatchObject({ row: mislabelled, predicted: 1 });
    const explanation = explain(plan, dataset, mislabelled);
    const scored = evaluation.passes[0].probabilities.values[2 * mislabelled + 1];
    expect(explanation.probability).toBeCloseTo(scored, 10);
    expect(explanation.reasons[0]).toMatchObject({ name: 'G0', value: 3 });
    expect(explanation.reasons[0].effect).toBeGreaterThan(0.5);
  });

  test('finds the word that matters among many', () => {
    const random = seededRandom(1);
    const word = () => `w${random.below(500)}`;
    const texts = Array.from(dataset.labels, (label) =>
      [label ? 'fell' : '', ...Array.from({ length: 20 }, word)].join(' '),
    );
    const worded = { ...dataset, inputs: { language: 'en', texts: texts.with(0, '') } };
    const onWords = makePlan({ ...choices, model, predictors: ['words'] });
    expect(predictorImportance(onWords, worded, sourceOf(worded))[0].name).toMatch(/fell/);
    expect(explain(onWords, worded, 0).reasons).toEqual([]);
  });
});
