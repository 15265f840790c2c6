import { describe, expect, test } from 'vitest';
import { fromRows, rowOf, takeRows } from '../../math/matrix.ts';
import { seededRandom } from '../../math/random.ts';
import { argmax, mean, range, softmax, sum } from '../../math/vectors.ts';
import { LEAF } from '../boosting/boosted-model.ts';
import { featureNames, fitPipeline, memberFeatures, predictPipeline } from '../pipeline.ts';
import { caseExplainer } from './case.ts';
import { predictorImportance } from './importance.ts';
import { treeShap } from './shap-trees.ts';
import { byField, hasShapValues, shapValues, typicalCase } from './shap.ts';

const random = seededRandom(5);
const all = range(400);
const few = range(6);
/** A dose that is filled in where it is missing, its mark for missing, an age, and noise. */
const table = Array.from(all, () => {
  const isMissing = random.float() < 0.2;
  return [
    isMissing ? 5 : random.below(11),
    Number(isMissing),
    20 + random.below(60),
    random.float() - 0.5,
  ];
});
const source = () => ({
  fit: () => null,
  transform: (_, rows) => takeRows(fromRows(table), rows),
  names: () => ['dose', 'dose missing', 'age', 'noise'],
  fields: () => ['dose', 'dose', 'age', 'noise'],
  filled: () => [0],
});
const signals = table.map(
  ([dose, isMissing, age]) => (isMissing ? 12 : dose) + age / 20 + 4 * random.float(),
);
const outcomesOf = (lines) => ({
  classes: ['A', 'B', 'C'].slice(0, lines.length + 1),
  labels: Int32Array.from(signals, (signal) => lines.filter((line) => signal > line).length),
  units: all,
  years: null,
});
const planOf = (name, more) => ({
  outcome: 'outcome',
  predictors: [{ kind: 'fields' }],
  steps: ['standardise'],
  learner: {
    name,
    settings: name === 'boosting' ? { trees: 20, depth: 6, rate: 0.3, leastWeight: 0.2 } : {},
  },
  tuning: [],
  sampler: null,
  splitter: { name: 'k-fold', folds: 2, repeats: 1 },
  seed: 1,
  ...more,
});
const fitted = (name, lines = [11], more = {}) =>
  fitPipeline(planOf(name, more), outcomesOf(lines), source, all, 1);
const near = (values, digits = 9) => [...values].map((value) => expect.closeTo(value, digits));
const totals = ({ base, values }) =>
  Array.from(range(values.rows), (row) => base + sum(rowOf(values, row)));

/** Shapley's definition: the mean over all orders of what a column adds to those before it. */
function shapleyValues(count, worthOf) {
  const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
  const worths = Array.from(range(2 ** count), (set) => worthOf((column) => (set >> column) & 1));
  return Array.from(range(count), (column) =>
    sum(
      worths.map((worth, set) => {
        if ((set >> column) & 1) return 0;
        const size = set.toString(2).replaceAll('0', '').length;
        return (
          ((worths[set | (1 << column)] - worth) * factorial(size) * factorial(count - size - 1)) /
          factorial(count)
        );
      }),
    ),
  );
}

function expectedScore(model, row, isKnown) {
  const { columns, values, lefts, covers, missingSides } = model;
  const from = (node) => {
    if (columns[node] === LEAF) return values[node];
    const [left, value] = [lefts[node], row[columns[node]]];
    if (isKnown(columns[node]))
      return from(left + (Number.isNaN(value) ? missingSides[node] : Number(value > values[node])));
    return (covers[left] * from(left) + covers[left + 1] * from(left + 1)) / covers[node];
  };
  return sum(Array.from(model.roots, from));
}

test('boosted trees get the Shapley values of their expected score, missing values included', () => {
  const pipeline = fitted('boosting');
  const rows = range(15);
  const features = memberFeatures(pipeline, source, rows);
  const { values } = shapValues(pipeline, source, rows);
  expect(features.values.some(Number.isNaN)).toBe(true);
  for (const row of rows) {
    const worthOf = (isKnown) =>
      expectedScore(pipeline.members[0].model, rowOf(features, row), isKnown);
    expect([...rowOf(values, row)]).toEqual(near(shapleyValues(4, worthOf)));
  }
});

test('a path of twelve columns is still exact', () => {
  // Node 2k asks about column k; its left child is a leaf, and its right child asks the next.
  const nodes = range(25);
  const asks = (node) => node % 2 === 0 && node < 24;
  const model = {
    roots: [0],
    intercepts: [0],
    columns: nodes.map((node) => (asks(node) ? node / 2 : LEAF)),
    lefts: nodes.map((node) => node + 1),
    values: Array.from(nodes, (node) => (asks(node) ? 0.5 : Math.sin(node))),
    covers: Array.from(nodes, (node) => (node % 2 ? 0.4 : 1) * 0.6 ** (node >> 1)),
  };
  const row = [1, 1, 0, 1, 1, 1, 0, 0, 1, 1, 1, 1];
  expect([...treeShap(model, fromRows([row]), 0).values.values]).toEqual(
    near(
      shapleyValues(12, (isKnown) => expectedScore(model, row, isKnown)),
      12,
    ),
  );
});

test('logistic regression gets the Shapley values against its mean training case', () => {
  const pipeline = fitted('logistic');
  const { values } = shapValues(pipeline, source, range(1), {
    typical: typicalCase(pipeline, source, all),
  });
  const worthOf = (isKnown) => {
    const row = table[0].map((value, column) =>
      isKnown(column) ? value : mean(table.map((other) => other[column])),
    );
    const [no, yes] = predictPipeline(
      pipeline,
      () => ({ transform: () => fromRows([row]) }),
      range(1),
    ).probabilities.values;
    return Math.log(yes / no);
  };
  expect([...values.values]).toEqual(near(shapleyValues(4, worthOf), 6));
});

describe.each(['boosting', 'logistic'])('%s', (name) => {
  test.each([
    ['two classes', [11], {}],
    ['three classes', [8, 13], {}],
    ['class weights', [14], { weighted: true }],
  ])('with %s, the parts add up to the probabilities', (_, lines, more) => {
    const pipeline = fitted(name, lines, more);
    const { probabilities } = predictPipeline(pipeline, source, few);
    const scores = [0, ...lines].map((__, label) =>
      totals(shapValues(pipeline, source, few, { label })),
    );
    for (const row of few) {
      // Of two classes, each one's log-odds are the whole difference between them.
      const shares = Float64Array.from(scores, (own) => own[row] / (lines.length === 1 ? 2 : 1));
      softmax(shares);
      expect([...shares]).toEqual(near(rowOf(probabilities, row)));
    }
  });

  test('the parts add up to the calibrated risk, also by field', () => {
    const pipeline = fitted(name, [11], { calibration: { share: 0.2, sensitivity: 0.95 } });
    const risks = predictPipeline(pipeline, source, few).probabilities.values.filter(
      (_, cell) => cell % 2,
    );
    const fields = byField(shapValues(pipeline, source, few), featureNames(pipeline, source));
    expect(fields.names).toEqual(['dose', 'age', 'noise']);
    expect(totals(fields).map((score) => 1 / (1 + Math.exp(-score)))).toEqual(near(risks, 4));
  });

  test('a model that saw one class has nothing to explain', () => {
    const { base, values } = shapValues(fitted(name, [99]), source, few);
    expect([base, ...new Set(values.values)]).toEqual([-Infinity, 0]);
  });
});

test('another model is refused', () => {
  const pipeline = fitted('bayes');
  expect(hasShapValues(pipeline)).toBe(false);
  expect(() => shapValues(pipeline, source, few)).toThrow(
    'need boosted trees or logistic regression',
  );
});

test('reasons and importance by removal work for boosted trees with missing values', () => {
  const gap = table.findIndex(([, isMissing, age]) => isMissing && age < 40);
  const { reasons } = caseExplainer(fitted('boosting', [13]), source)(gap);
  expect(reasons[argmax(reasons.map(({ effect }) => effect))].name).toBe('dose missing');
  const ranked = predictorImportance(planOf('boosting'), outcomesOf([11]), source);
  expect(ranked.at(-1).name).toBe('noise');
});
