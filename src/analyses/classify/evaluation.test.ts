/** `evaluate` on the predictors of this analysis. */
import { describe, expect, test } from 'vitest';
import { toSparse, fromRows } from '../../math/matrix.ts';
import { seededRandom, shuffle } from '../../math/random.ts';
import { mean, range } from '../../math/vectors.ts';
import { openInputs } from '../../ml/dataset.ts';
import { combine, evaluate, fitFold, runFold, split } from '../../ml/evaluate.ts';
import { featurisers } from './featurisers.ts';
import { makePlan } from './plans.ts';

const WORDS = ['fall', 'dose', 'delay', 'ward', 'night', 'nurse', 'pain', 'letter'];

/** One case in five is accepted. The `altered` cases get the other label and inputs unlike any other. */
function cases(count, seed, altered = new Set()) {
  const random = seededRandom(seed);
  const rows = Array.from({ length: count }, (_, row) => {
    const label = Number(row % 5 === 0);
    const counts = Array.from({ length: 6 }, (_, group) => random.below(group === label ? 6 : 2));
    const text = counts.map((phrases) => WORDS[phrases + random.below(3)]).join(' ');
    const age = 40 + 10 * label + random.below(20);
    if (!altered.has(row)) return { label, counts, text, age: row % 7 ? age : NaN, ward: row % 3 };
    return {
      label: 1 - label,
      counts: Array(6).fill(99),
      text: 'quite new fall',
      age: 1e6,
      ward: 3,
    };
  });
  const ids = 'abcdef'.split('');
  return {
    classes: ['Declined', 'Accepted'],
    labels: Int32Array.from(rows, ({ label }) => label),
    units: range(count),
    years: null,
    inputs: {
      language: 'en',
      texts: rows.map(({ text }) => text),
      groups: { ids, names: ids, counts: toSparse(fromRows(rows.map(({ counts }) => counts))) },
      fields: [
        { type: 'number', name: 'age', values: Float64Array.from(rows, ({ age }) => age) },
        {
          type: 'category',
          name: 'ward',
          levels: 'NESW'.split(''),
          codes: Int32Array.from(rows, ({ ward }) => ward),
        },
      ],
    },
  };
}

const sourceOf = ({ inputs }) => openInputs(inputs, featurisers);
const planOf = (choices = {}) =>
  makePlan({
    outcome: 'Decision',
    predictors: ['groups'],
    model: 'forest',
    repeats: 1,
    ...choices,
  });
const run = (plan, dataset) => evaluate(plan, dataset, sourceOf(dataset));

test.each([
  ['forest', 'none'],
  ['forest', 'smote'],
  ['forest', 'weights'],
  ['forest', 'cut-off'],
  ['auto', 'smote'],
])('%s balanced by %s learns nothing from held-out cases or their labels', (model, balance) => {
  const settings = model === 'forest' ? { trees: 5 } : {};
  const plan = planOf({ model, settings, balance, predictors: ['groups', 'words', 'fields'] });
  const [fold, other] = split(plan, cases(60, 1));
  const fit = (altered) => {
    const dataset = cases(60, 1, new Set(altered));
    return fitFold(plan, dataset, sourceOf(dataset), fold);
  };
  expect(fit(fold.test)).toEqual(fit([]));
  expect(fit(other.test)).not.toEqual(fit([]));
});

test.each(['none', 'smote'])('shuffled labels are at chance when balanced by %s', (balance) => {
  const plan = planOf({ balance, settings: { trees: 20 }, predictors: ['groups', 'fields'] });
  const passes = Array.from({ length: 12 }, (_, seed) => {
    const dataset = cases(250, seed);
    shuffle(dataset.labels, seededRandom(100 + seed));
    return run(plan, dataset).passes[0];
  });
  expect(mean(passes.map(({ auc }) => auc.value))).toBeCloseTo(0.5, 1);
  expect(mean(passes.map(({ balancedAccuracy }) => balancedAccuracy.value))).toBeCloseTo(0.5, 1);
  expect(run(plan, cases(250, 1)).passes[0].auc.value).toBeGreaterThan(0.85);
});

describe('figures', () => {
  const dataset = cases(40, 2);

  test('do not depend on the order in which folds run', () => {
    const plan = planOf({ balance: 'smote', repeats: 2 });
    const backwards = split(plan, dataset)
      .toReversed()
      .map((fold) => runFold(plan, dataset, sourceOf(dataset), fold));
    expect(combine(plan, dataset, backwards.toReversed())).toEqual(run(plan, dataset));
  });

  test('count each real case once, and average AUC over folds', () => {
    const [{ confusion, auc, folds }] = run(planOf({ balance: 'smote' }), dataset).passes;
    expect(confusion.map(([declined, accepted]) => declined + accepted)).toEqual([32, 8]);
    expect(auc.value).toBeCloseTo(mean(folds.map((fold) => fold.auc.value)), 12);
  });

  test('pool AUC under leave-one-out, where no fold has one', () => {
    const [{ auc, folds }] = run(planOf({ validation: 'leave-one-out' }), dataset).passes;
    expect(folds.map((fold) => fold.auc.value)).toEqual(Array(40).fill(null));
    expect(auc.value).toBeGreaterThan(0.7);
  });

  test('name a class of one case', () => {
    const lone = {
      ...dataset,
      classes: [...dataset.classes, 'Withdrawn'],
      labels: dataset.labels.with(1, 2),
    };
    expect(run(planOf(), lone).notes).toEqual([expect.stringContaining('cannot find “Withdrawn”')]);
    expect(run(planOf(), dataset).notes).toEqual([]);
  });
});

test.each([
  ['No usable case', 0, 1],
  ['two classes or more', 30, 1],
  ['16 different values in 30 cases', 30, 16],
  ['201 different values in 5,000 cases', 5000, 201],
])('refuses with “%s”', (message, count, classCount) => {
  const labels = range(count).map((row) => row % classCount);
  const outcomes = {
    classes: Array.from(range(classCount), String),
    labels,
    units: range(count),
    years: null,
  };
  expect(() => split(planOf(), outcomes)).toThrow(message);
});
