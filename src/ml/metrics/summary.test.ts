import { describe, expect, test } from 'vitest';
import { wilsonInterval } from '../../math/intervals.ts';
import { fromRows, takeRows } from '../../math/matrix.ts';
import { seededRandom } from '../../math/random.ts';
import { argmax, range } from '../../math/vectors.ts';
import { combine, split } from '../evaluate.ts';
import { classCurve } from './curves.ts';
import { figuresAtCutOff } from './cut-off.ts';
import { pairedDifference } from './difference.ts';
import { MEASURES, reweigh } from './reweigh.ts';
import reference from './summary.reference.json';
import { summarise } from './summary.ts';

/** An evaluation whose folds returned the given scores. */
function scored(truth, scores, { units = range(truth.length), splitter } = {}) {
  const plan = { outcome: 'class', seed: 1, splitter: splitter ?? { name: 'leave-one-out' } };
  const classes = scores[0].map((_, label) => `class ${label}`);
  const outcomes = { classes, labels: Int32Array.from(truth), units, years: null };
  const matrix = fromRows(scores);
  const results = split(plan, outcomes).map((fold) => ({
    fold,
    notes: [],
    unseen: new Map(),
    probabilities: takeRows(matrix, fold.test),
    predicted: fold.test.map((row) => argmax(scores[row])),
  }));
  return combine(plan, outcomes, results);
}

function fromConfusion(confusion, options) {
  const cases = confusion.flatMap((row, truth) =>
    row.flatMap((count, chosen) =>
      Array(count).fill([truth, row.map((_, at) => +(at === chosen))]),
    ),
  );
  return scored(
    cases.map(([truth]) => truth),
    cases.map(([, scores]) => scores),
    options,
  );
}

const percents = (figures) => figures.map(({ value }) => Math.round(value * 100));
const near = (values, digits = 10) => values.map((value) => expect.closeTo(value, digits));
const width = ({ interval }) => interval.high - interval.low;

describe('the study’s tables', () => {
  test('six classes', () => {
    const table = [
      [75, 1, 5, 2, 1, 0],
      [3, 31, 1, 2, 0, 1],
      [8, 0, 21, 6, 3, 2],
      [4, 3, 4, 67, 7, 2],
      [0, 1, 1, 9, 20, 1],
      [7, 1, 1, 3, 5, 10],
    ];
    const summary = summarise(fromConfusion(table), 1);
    expect(summary).toMatchObject({ right: 224, cases: 308, largestClass: 'class 3' });
    expect(summary.confusion).toEqual(table);
    expect(summary.accuracy.interval.low).toBeCloseTo(reference.wilson[0][2], 10);
    expect(MEASURES.map((measure) => summary[measure].baseline.value)).toEqual(
      near([87 / 308, 1 / 6, 174 / 395 / 6, 0.5]),
    );
    expect(percents(summary.classes.map(({ recall }) => recall))).toEqual([89, 82, 53, 77, 63, 37]);
    expect(percents(summary.classes.map(({ precision }) => precision))).toEqual([
      77, 84, 64, 75, 56, 63,
    ]);
  });

  test('the decision', () => {
    const evaluation = fromConfusion([
      [270, 2],
      [34, 2],
    ]);
    const [declined, accepted] = summarise(evaluation, 1).classes;
    expect(accepted.recall).toMatchObject({ count: 2, total: 36, interval: wilsonInterval(2, 36) });
    const printed = [declined.recall, accepted.recall, declined.precision, accepted.precision];
    expect(percents(printed)).toEqual([99, 6, 89, 50]);
    const figures = figuresAtCutOff(evaluation, 1, 1, 1);
    expect(Object.values(figures).map(({ count, total }) => `${count}/${total}`)).toEqual([
      '2/36',
      '270/272',
      '2/4',
      '270/304',
    ]);
    expect(figuresAtCutOff(evaluation, 1, 0, 1).negativePredictiveValue.value).toBeNull();
  });
});

describe('stored answers', () => {
  const summary = summarise(scored(reference.truth, reference.scores), 1);

  test.each(reference.wilson)('Wilson interval of %i in %i', (count, total, low, high) => {
    expect(Object.values(wilsonInterval(count, total))).toEqual(near([low, high]));
  });

  test.each(['auc', 'macroF1', 'balancedAccuracy'])('%s and its bootstrap', (measure) => {
    const { value, interval } = reference[measure];
    expect(summary[measure].value).toBeCloseTo(value, 10);
    expect(Math.abs(summary[measure].interval.low - interval[0])).toBeLessThan(0.012);
    expect(Math.abs(summary[measure].interval.high - interval[1])).toBeLessThan(0.012);
  });

  test.each([0, 1, 2])('figures and curves of class %i', (label) => {
    const [ours, theirs] = [summary.classes[label], reference.classes[label]];
    for (const name of ['auc', 'averagePrecision', 'f1'])
      expect(ours[name].value).toBeCloseTo(theirs[name], 10);
    for (const name of ['sensitivity', 'falsePositiveRate'])
      expect(ours.curve.map((point) => point[name])).toEqual(near(theirs[name]));
    expect(ours.curve.slice(1).map((point) => point.precision)).toEqual(near(theirs.precision));
  });
});

test('a class with no cases has reasons, not numbers', () => {
  const scores = [0.1, 0.4, 0.35, 0.8].map((score) => [1 - score, score, 0]);
  const summary = summarise(scored([0, 0, 1, 1], scores), 1);
  expect(summary.auc.value).toBe(0.75);
  const { recall, precision, f1, auc, averagePrecision, curve } = summary.classes[2];
  for (const figure of [recall, precision, f1, auc, averagePrecision])
    expect(figure).toMatchObject({ value: null, reason: expect.stringMatching(/class/) });
  expect(curve).toEqual([]);
  expect(JSON.parse(JSON.stringify(summary))).toEqual(summary);
});

test('repeated folds give the mean AUC of the folds, with its spread', () => {
  const splitter = { name: 'k-fold', folds: 5, repeats: 3 };
  const evaluation = scored(reference.truth, reference.scores, { splitter });
  const { auc, accuracy } = summarise(evaluation, 1);
  const repeats = evaluation.passes.map((pass) => pass.auc.value);
  expect(auc.spread).toEqual({ low: Math.min(...repeats), high: Math.max(...repeats) });
  expect(reweigh(evaluation)(new Int32Array(120).fill(1)).auc.value).toBeCloseTo(auc.value, 12);
  expect(auc.value).not.toBeCloseTo(reference.auc.value, 4);
  expect(accuracy.interval.low).toBeLessThan(accuracy.value);
});

test('copies of a case within its unit do not narrow an interval', () => {
  const copied = (items) => items.flatMap((item) => Array(9).fill(item));
  const units = Int32Array.from(copied([...range(120)]));
  const single = summarise(scored(reference.truth, reference.scores), 1);
  const copies = summarise(scored(copied(reference.truth), copied(reference.scores), { units }), 1);
  for (const measure of MEASURES)
    expect(width(copies[measure]) / width(single[measure])).toBeGreaterThan(0.85);
});

test('none found among shared units is not certainly 0', () => {
  const table = [
    [40, 0],
    [36, 0],
  ];
  const units = range(76).map((row) => row >> 1);
  const { recall } = summarise(fromConfusion(table, { units }), 1).classes[1];
  expect(recall.interval).toEqual(wilsonInterval(0, 18));
});

test('a long curve is thinned and keeps its area', () => {
  const random = seededRandom(1);
  const truth = range(20_000).map((row) => row % 2);
  const curve = classCurve(truth, fromRows([...truth].map((one) => [random.float() - one / 2])), 0);
  const area = curve.slice(1).reduce((total, point, at) => {
    const run = point.falsePositiveRate - curve[at].falsePositiveRate;
    return total + (run * (point.sensitivity + curve[at].sensitivity)) / 2;
  }, 0);
  expect(curve.length).toBeLessThan(700);
  expect(area).toBeCloseTo(0.875, 2);
});

describe('paired difference', () => {
  const first = scored(reference.truth, reference.scores);

  test('is narrower than either run’s own interval when they mostly agree', () => {
    const spoiled = reference.scores.map((scores, row) =>
      row < 12 ? scores.map((_, label) => +(label === (reference.truth[row] + 1) % 3)) : scores,
    );
    const difference = pairedDifference(first, scored(reference.truth, spoiled), 1);
    expect(difference.onlySecondRight).toBe(0);
    expect(difference.accuracy.value).toBeCloseTo(difference.onlyFirstRight / 120, 12);
    expect(difference.accuracy.interval.low).toBeGreaterThan(0);
    expect(width(difference.accuracy)).toBeLessThan(width(summarise(first, 1).accuracy));
  });

  test('refuses runs with different labels', () => {
    const relabelled = scored(
      reference.truth.with(0, (reference.truth[0] + 1) % 3),
      reference.scores,
    );
    expect(() => pairedDifference(first, relabelled, 1)).toThrow(/same cases/);
  });
});
