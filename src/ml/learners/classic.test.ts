import { describe, expect, test } from 'vitest';
import { allocateSparse, fromRows, zeros } from '../../math/matrix.ts';
import { seededRandom } from '../../math/random.ts';
import { range } from '../../math/vectors.ts';
import { DISTANCES } from '../neighbours/distances.ts';
import { learners, partNamed } from '../parts.ts';
import { resolveSettings } from '../settings.ts';
import reference from './classic.reference.json';
import knn from './knn.ts';
import qda from './qda.ts';

const classes = ['A', 'B', 'C'];
const near = (values) => [...values].map((value) => expect.closeTo(value, 6));
const trainingOf = (rows, labels = reference.labels) => ({
  features: fromRows(rows),
  labels: Int32Array.from(labels),
  classes,
});

function answer(name, training, rows, settings) {
  const learner = partNamed(learners, name);
  const model = learner.fit(training, resolveSettings(learner.settings, settings), 1);
  return [...learner.predict(model, fromRows(rows)).values];
}

describe.each(Object.entries(reference.tables))('stored answers on %s', (_, table) => {
  const training = trainingOf(table.train);

  test.each(Object.keys(table.learners))('%s', (name) => {
    expect(answer(name, training, table.test)).toEqual(near(table.learners[name]));
  });

  test.each(Object.keys(DISTANCES))('neighbours by %s distance, alone and swept', (distance) => {
    const candidates = reference.ks.map((k) => ({ k, distance }));
    const swept = knn.sweep(training, candidates, fromRows(table.test), 1);
    candidates.forEach((settings, index) => {
      expect([...swept[index].values]).toEqual(near(table.knn[distance][index]));
      expect(answer('knn', training, table.test, settings)).toEqual([...swept[index].values]);
    });
  });
});

const { train, test: held } = reference.tables.counts;

test.each(Object.keys(DISTANCES))('%s: order and rounding error decide no tie', (distance) => {
  const thirds = (rows) => rows.map((row) => row.map((count) => count / 3));
  const reversed = trainingOf(thirds(train).toReversed(), reference.labels.toReversed());
  expect(answer('knn', reversed, thirds(held), { distance, k: 8 })).toEqual(
    near(answer('knn', trainingOf(train), held, { distance, k: 8 })),
  );
});

test.each([
  ['lda', {}],
  ['qda', {}],
  ['bayes', {}],
  ['knn', { distance: 'mahalanobis' }],
])('%s %o ignores a column that was constant in training', (name, settings) => {
  const widened = (rows, value) => rows.map((row) => [value, ...row]);
  expect(answer(name, trainingOf(widened(train, 0.1)), widened(held, 7), settings)).toEqual(
    near(answer(name, trainingOf(train), held, settings)),
  );
});

test.each(['bayes', 'lda', 'qda'])('%s copes with no variance inside a class', (name) => {
  const rows = [
    [0, 1],
    [0, 2],
    [3, 8],
    [4, 9],
  ];
  const probabilities = answer(name, trainingOf(rows, [0, 0, 1, 1]), [rows[0], rows[3]]);
  expect(probabilities).toEqual(near([1, 0, 0, 0, 1, 0]));
});

test('QDA with 27 cases of a class in 35 columns is regularised, and says so', () => {
  const random = seededRandom(1);
  const labels = Array.from({ length: 107 }, (_, row) => Number(row < 27));
  const rows = labels.map((label) => Array.from({ length: 35 }, () => random.float() + label));
  const model = qda.fit(trainingOf(rows, labels), { shrinkage: 0.1 }, 1);
  expect(qda.predict(model, fromRows([Array(35).fill(1.5)])).values[1]).toBeCloseTo(1);
  expect(qda.notes(model)).toEqual([
    expect.stringMatching(/regularised.*10%/),
    expect.stringMatching(/^“B” has no more training cases than predictors/),
  ]);
});

test.each([
  ['lda', {}, zeros(4, 5000)],
  ['qda', {}, zeros(4, 5000)],
  ['knn', { distance: 'mahalanobis' }, zeros(4, 5000)],
  ['knn', {}, allocateSparse(200_000, 1, 0)],
])('%s %o refuses a table that is too large', (name, settings, features) => {
  const training = { features, labels: range(features.rows).map((row) => row % 2), classes };
  expect(() => answer(name, training, [], settings)).toThrow(/too many.*Use/);
});
