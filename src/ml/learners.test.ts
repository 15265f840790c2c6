/** The battery that every learner must pass. */
import { describe, expect, test } from 'vitest';
import { fromRows, rowOf, takeRows, toSparse } from '../math/matrix.ts';
import { seededRandom, shuffle } from '../math/random.ts';
import { argmax, mean, range, sum } from '../math/vectors.ts';
import { macroAuc } from './metrics/auc.ts';
import { learners } from './parts.ts';
import { resolveSettings } from './settings.ts';

const classes = ['A', 'B', 'C'];

/** Scaled counts in which each class favours two of six columns. */
function cases(count, seed) {
  const random = seededRandom(seed);
  const labels = range(count).map((row) => row % 3);
  const rows = Array.from(labels, (label) =>
    Array.from({ length: 6 }, (_, column) => random.below(column % 3 === label ? 9 : 2) / 8),
  );
  return { features: fromRows(rows), labels, classes };
}

const small = (rows, labels) => ({
  features: fromRows(rows),
  labels: Int32Array.from(labels),
  classes,
});

/** Each learner with its defaults, and with every other value of each choice. */
const variants = learners.flatMap((learner) => {
  const quick = 'trees' in learner.settings ? { trees: 15 } : {};
  const choices = Object.entries(learner.settings).flatMap(([name, setting]) =>
    Object.keys(setting.choices ?? {})
      .filter((choice) => choice !== setting.default)
      .map((choice) => ({ [name]: choice })),
  );
  return [{}, ...choices].map((given) => ({
    title: [learner.name, ...Object.values(given)].join(' '),
    learner,
    settings: resolveSettings(learner.settings, { ...quick, ...given }),
  }));
});

describe.each(variants)('$title', ({ learner, settings }) => {
  const training = cases(60, 1);
  const held = cases(90, 2);
  const fit = (given = training) => learner.fit(given, settings, 7);

  /** Predicts, and checks that every row is a distribution over the classes. */
  function predict(model, features = held.features) {
    const probabilities = learner.predict(model, features);
    expect(probabilities).toMatchObject({ rows: features.rows, columns: classes.length });
    expect(probabilities.values.every((value) => value >= 0 && value <= 1)).toBe(true);
    for (let row = 0; row < features.rows; row++)
      expect(sum(rowOf(probabilities, row))).toBeCloseTo(1, 6);
    return probabilities;
  }
  const near = ({ values }) => [...values].map((value) => expect.closeTo(value, 6));

  test('learns a plain signal', () => {
    expect(macroAuc(held.labels, predict(fit())).value).toBeGreaterThan(0.65);
  });

  test('is at chance on shuffled labels', () => {
    const aucs = [1, 2, 3, 4].map((seed) => {
      const [noise, others] = [cases(30, seed), cases(150, seed + 10)];
      for (const { labels } of [noise, others]) shuffle(labels, seededRandom(seed));
      return macroAuc(others.labels, predict(fit(noise), others.features)).value;
    });
    expect(Math.abs(mean(aucs) - 0.5)).toBeLessThan(0.06);
  });

  test('gives the same answer for the same seed, also after being saved', () => {
    expect(predict(structuredClone(fit()))).toEqual(predict(fit()));
  });

  test('gives the same answer for dense and sparse rows', () => {
    const model = fit({ ...training, features: toSparse(training.features) });
    expect([...predict(model, toSparse(held.features)).values]).toEqual(near(predict(fit())));
  });

  test('answers for one row as it does among others', () => {
    const [model, last] = [fit(), Int32Array.of(89)];
    expect([...predict(model, takeRows(held.features, last)).values]).toEqual(
      near(takeRows(predict(model), last)),
    );
  });

  test('changes neither its inputs nor its model', () => {
    for (const layout of [(matrix) => matrix, toSparse]) {
      const given = { ...training, features: layout(training.features) };
      const before = structuredClone(given);
      const model = fit(given);
      const saved = structuredClone(model);
      predict(model, given.features);
      expect(given).toEqual(before);
      expect(model).toEqual(saved);
    }
  });

  test.each([
    ['one row', [[1, 0]], [1]],
    [
      'one class',
      [
        [1, 0],
        [0, 1],
        [1, 1],
      ],
      [1, 1, 1],
    ],
  ])('trained on %s, is certain of that class', (_, rows, labels) => {
    const { values } = predict(fit(small(rows, labels)), fromRows([[0.5, 1]]));
    expect([...values]).toEqual(near({ values: [0, 1, 0] }));
  });

  test('gives a class with no training rows probability 0', () => {
    const labels = training.labels.map((label) => (label === 0 ? 1 : label));
    const { values } = predict(fit({ ...training, labels }));
    expect(values.filter((_, cell) => cell % 3 === 0)).toEqual(new Float64Array(90));
  });

  test('trains on two rows of one column', () => {
    const pair = small([[0], [1]], [0, 1]);
    expect(predict(structuredClone(fit(pair)), pair.features).values[2]).toBe(0);
  });

  test('falls back on the larger class when every column is constant', () => {
    const labels = Array.from({ length: 20 }, (_, row) => (row % 5 === 0 ? 0 : 2));
    const constant = small(Array(20).fill([0, 0.1]), labels);
    expect(argmax(predict(fit(constant), fromRows([[0, 0.1]])).values)).toBe(2);
  });

  test('answers for an empty row and one far outside the training range', () => {
    const odd = fromRows([Array(6).fill(0), [-1e9, 1e12, 0, 3, 0, -1]]);
    expect(predict(fit(), odd).rows).toBe(2);
  });
});
