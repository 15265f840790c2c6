import { describe, expect, test } from 'vitest';
import { fromRows, rowOf } from '../../math/matrix.ts';
import { softmax, tally } from '../../math/vectors.ts';
import { resolveSettings } from '../settings.ts';
import reference from './linear.reference.json';
import logistic from './logistic.ts';
import svm from './svm.ts';

function problemOf({ table, classes, weighted = false }) {
  const rows = reference.tables[table].map((digits) => Array.from(digits, Number));
  const labels = Int32Array.from(
    reference.labels.slice(0, reference.trained),
    (label) => label % classes,
  );
  const counts = tally(labels, classes);
  const training = {
    features: fromRows(rows.slice(0, reference.trained)),
    labels,
    classes: ['a', 'b', 'c', 'd'].slice(0, classes),
    weights: weighted
      ? Float64Array.from(labels, (label) => labels.length / classes / counts[label])
      : undefined,
  };
  return { training, tested: fromRows(rows.slice(reference.trained)) };
}

function probabilitiesOfMargins(margins) {
  const scores = Float64Array.from(
    Array.isArray(margins) ? margins : [0, margins],
    (margin) => 2 * margin,
  );
  softmax(scores);
  return scores;
}

function largestGap(a, b) {
  return Math.max(...a.map((value, index) => Math.abs(value - b[index])));
}

describe.each([
  { tolerance: 1e-10, gap: 0.001 },
  { tolerance: 0.001, gap: 0.06 },
])('at tolerance $tolerance', ({ tolerance, gap }) => {
  test.each(reference.fits)(
    '$learner $settings matches scikit-learn on the $table table, $classes classes, weighted $weighted',
    (fit) => {
      const learner = { logistic, svm }[fit.learner];
      const { training, tested } = problemOf(fit);
      const model = learner.fit(
        training,
        resolveSettings(learner.settings, { ...fit.settings, tolerance }),
        1,
      );
      const answers = learner.predict(model, tested);
      expect(learner.notes(model)).toEqual([]);
      fit.answers.forEach((answer, row) => {
        const expected = learner === svm ? probabilitiesOfMargins(answer) : answer;
        expect(largestGap(rowOf(answers, row), expected)).toBeLessThan(gap);
      });
    },
  );
});

describe.each([logistic, svm])('$title', (learner) => {
  test.each(['narrow', 'wide'])(
    'sweeps costs in any order as separate fits would, on the %s table',
    (table) => {
      const { training, tested } = problemOf({ table, classes: 4 });
      const path = [1, 0.01, 3, 0.1].map((cost) =>
        resolveSettings(learner.settings, { cost, tolerance: 1e-10 }),
      );
      learner.sweep(training, path, tested, 1).forEach(({ values }, index) => {
        const alone = learner.predict(learner.fit(training, path[index], 1), tested);
        expect(largestGap(values, alone.values)).toBeLessThan(0.001);
      });
    },
  );
});

test('the lasso sets weights to exactly 0', () => {
  const { training } = problemOf({ table: 'wide', classes: 2 });
  const used = (lasso) =>
    logistic.fit(training, { cost: 0.5, lasso, tolerance: 1e-6 }, 1).coefficients.filter(Boolean)
      .length;
  expect(used(1)).toBeGreaterThan(1);
  expect(used(1)).toBeLessThan(used(0) / 5);
});
