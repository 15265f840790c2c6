import { expect, test } from 'vitest';
import { columnOf, fromRows } from '../math/matrix.ts';
import { applyHeldBack, cutOffFor, fitHeldBack } from './calibration.ts';
import reference from './screening.reference.json';

const { risks, slope, intercept, at95, corner } = reference.risks;
const truth = Int32Array.from(reference.risks.truth, Number);
const answers = (shares) => fromRows(shares.map((share) => [1 - share, share]));
const calibrated = (fitted, shares) => [
  ...columnOf(applyHeldBack(fitted, answers(shares)).probabilities, 1),
];

test('Platt scaling and both cut-offs are scikit-learn’s', () => {
  const fitted = fitHeldBack(answers(risks), truth, 0.95);
  expect(fitted.platt).toEqual({
    slope: expect.closeTo(slope, 4),
    intercept: expect.closeTo(intercept, 4),
  });
  expect([fitted.cutOff, fitted.nearestCorner]).toEqual(calibrated(fitted, [at95, corner]));
});

test('a cut-off is the highest that finds the target share of events', () => {
  const eventRisks = Array.from({ length: 20 }, (_, rank) => rank + 1);
  const targets = [1, 0.96, 0.95, 0.55, 0.01];
  expect(targets.map((target) => cutOffFor({ eventRisks }, target))).toEqual([1, 1, 2, 10, 20]);
});

test('a model that is wrong or certain on the held-back cases keeps its ranking', () => {
  for (const shares of [risks.map((risk) => 1 - risk), [...truth], risks.map(() => 0.3)]) {
    const [low, middle, high] = calibrated(fitHeldBack(answers(shares), truth, 0.95), [0, 0.5, 1]);
    expect(0 < low && low < middle && middle < high && high < 1).toBe(true);
  }
});
