import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromRows, rowOf, takeRows } from '../../math/matrix.ts';
import { seededRandom } from '../../math/random.ts';
import { mean, range, sum } from '../../math/vectors.ts';
import { combinedScores, fitCombined } from './combined.ts';
import reference from './detectors.reference.json';
import { fitIsolationForest, isolationScores } from './isolation-forest.ts';
import { kernelFloors } from './kernel-floors.ts';
import { kernelSums } from './kernel-sums.ts';
import { densityOf, likeliestShare, mixtureShare } from './mixture-share.ts';
import { fitOneClassSvm, svmScores } from './one-class-svm.ts';
import { toPoints } from './points.ts';
import { generatedRows } from './testing.ts';

const data = fromRows(reference.rows);
const shown = takeRows(data, range(reference.forest.means.length));
const largestGap = (a, b) => Math.max(...Array.from(a, (value, at) => Math.abs(value - b[at])));

test.each(reference.svm)(
  'the SVM gives scikit-learn’s decision values at ν $nu, γ $gamma',
  ({ nu, gamma, decisions }) => {
    const ours = svmScores(fitOneClassSvm(data, nu, gamma), shown).map((score) => -score);
    expect(largestGap(ours, decisions)).toBeLessThan(2e-3);
  },
);

test.each([
  ['normal', 3, 0.01],
  ['normal', 40, 0.02],
  ['clusters', 15, 0.003],
  ['clusters', 30, 0.05],
  ['clusters', 14, 0.4],
])('the SVM is optimal on rows that it skipped too: %s, %i columns, ν %f', (shape, columns, nu) => {
  const rows = generatedRows(shape, 4000, columns);
  const model = fitOneClassSvm(rows, nu);
  const outside = svmScores(model, rows).filter((score) => score > 1e-3).length;
  const ownScores = kernelSums(model.centres, model.centres, model.weights).map(
    (total) => model.rho - total,
  );
  expect(sum(model.weights)).toBeCloseTo(nu * 4000, 6);
  expect(Math.min(...ownScores)).toBeGreaterThan(-1e-3);
  expect(ownScores.filter((score, at) => score > 1e-3 && model.weights[at] === 1)).toHaveLength(
    outside,
  );
});

test.each([
  [[[1, 2]], 0.5],
  [Array.from({ length: 900 }, () => [1, 2]), 0.6],
  [[[0], [1], [5]], 1],
])('the SVM settles on one row, equal rows and ν = 1 (%#)', (rows, nu) => {
  const scores = svmScores(fitOneClassSvm(fromRows(rows), nu), fromRows(rows));
  expect(Math.min(...scores)).toBeCloseTo(0, 6);
});

test('kernel sums equal the plain formula, and their floors never lie above them', () => {
  const sizes = fc.record({
    rows: fc.integer({ min: 2, max: 130 }),
    columns: fc.integer({ min: 1, max: 70 }),
    gamma: fc.constantFrom(0.001, 0.1, 5),
  });
  const check = ({ rows, columns, gamma }) => {
    const matrix = generatedRows('clusters', rows, columns);
    const weights = new Float64Array(rows).map((_, row) => 1 / (1 + (row % 5)));
    const kernel = (a, b) =>
      Math.exp(
        -gamma *
          sum(rowOf(matrix, a).map((value, at) => (value - matrix.values[b * columns + at]) ** 2)),
      );
    const plain = weights.map((_, a) => sum(weights.map((weight, b) => weight * kernel(a, b))));
    const points = toPoints(matrix, gamma);
    for (const centres of [points, { ...points }])
      expect(largestGap(kernelSums(points, centres, weights), plain)).toBeLessThan(1e-7);
    expect(
      kernelFloors(points, points, weights).every((floor, at) => floor <= plain[at] + 1e-7),
    ).toBe(true);
  };
  fc.assert(fc.property(sizes, check), { seed: 1, numRuns: 20 });
});

test('isolation forest gives scikit-learn’s scores, on average over seeds', () => {
  const { seeds, means, deviations } = reference.forest;
  const runs = Array.from({ length: seeds }, (_, seed) =>
    isolationScores(fitIsolationForest(data, 100, seed), shown),
  );
  means.forEach((theirs, row) => {
    const noise = deviations[row] * Math.sqrt(2 / seeds);
    expect(Math.abs(mean(runs.map((run) => run[row])) - theirs)).toBeLessThan(4 * noise);
  });
});

test('a row’s combined score does not depend on its block, and grows beyond all fitted rows', () => {
  const { model, scores } = fitCombined(data, 1);
  expect([...combinedScores(model, takeRows(data, Int32Array.of(999, 3, 514)))]).toEqual(
    [999, 3, 514].map((row) => scores[row]),
  );
  const [far, further] = combinedScores(
    model,
    fromRows([
      [30, 0, 0, 0],
      [60, 0, 0, 0],
    ]),
  );
  expect(far).toBeGreaterThan(Math.max(...scores));
  expect(further).toBeGreaterThan(far);
});

test.each([0.02, 0.3, 0.8])('a mixture’s share of %f is recovered', (share) => {
  const random = seededRandom(1);
  const normal = densityOf(Array.from({ length: 120 }, () => random.float() ** 4));
  const unusual = densityOf(Array.from({ length: 40 }, () => random.float() ** 0.3));
  const all = normal.map((height, point) => (1 - share) * height + share * unusual[point]);
  expect(likeliestShare(all, normal, unusual)).toBeCloseTo(share, 4);
  expect(
    mixtureShare(all, { density: normal, count: 120 }, { density: unusual, count: 40 }),
  ).toBeCloseTo(share, 3);
});
