import { expect, test } from 'vitest';
import reference from '../ml/screening.reference.json';
import { bayesianSearch, expectedImprovement, gaussianProcess } from './bayesian-search.ts';
import { seededRandom } from './random.ts';
import { mean } from './vectors.ts';

const { points, scores, asked, ...expected } = reference.process;
const near = (values) => values.map((value) => expect.closeTo(value, 5));
const hill = (point) =>
  -point.reduce((total, value, side) => total + (value - 0.2 - 0.25 * side) ** 2, 0);

test('the process and the expected improvement are scikit-learn’s and SciPy’s', () => {
  const fitted = gaussianProcess(
    points.map((point) => Float64Array.from(point)),
    scores,
    0.6,
    0.01,
  );
  const beliefs = asked.map((point) => fitted.at(Float64Array.from(point)));
  expect(fitted.logLikelihood).toBeCloseTo(expected.logLikelihood, 6);
  expect(beliefs.map((belief) => belief.mean)).toEqual(near(expected.means));
  expect(beliefs.map(({ spread }) => spread)).toEqual(near(expected.spreads));
  expect(beliefs.map((belief) => expectedImprovement(belief.mean - 1, belief.spread))).toEqual(
    near(expected.improvements),
  );
});

test('it comes far nearer to a peak than as many random trials', () => {
  const seeds = [1, 2, 3];
  const searched = seeds.map((seed) =>
    hill(bayesianSearch(hill, { dimensions: 3, trials: 20, seed })),
  );
  const drawn = seeds
    .map(seededRandom)
    .map((random) =>
      Math.max(...Array.from({ length: 20 }, () => hill([0, 0, 0].map(() => random.float())))),
    );
  expect(mean(searched)).toBeGreaterThan(mean(drawn) / 5);
});

test('it keeps to its budget and its seed, also where all scores are equal', () => {
  let calls = 0;
  const search = { dimensions: 2, trials: 9, seed: 4 };
  const flat = bayesianSearch(() => Math.min(calls++, 0), search);
  expect(calls).toBe(9);
  expect(flat.every((value) => value >= 0 && value <= 1)).toBe(true);
  expect(bayesianSearch(hill, search)).toEqual(bayesianSearch(hill, search));
});
