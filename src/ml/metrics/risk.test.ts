import { expect, test } from 'vitest';
import { seededRandom } from '../../math/random.ts';
import { range } from '../../math/vectors.ts';
import reference from '../screening.reference.json';
import { calibrationOf } from './calibration.ts';
import { decisionCurve } from './net-benefit.ts';
import { riskFigures } from './risk.ts';

const casesOf = (truth, risks) => ({
  truth: Int32Array.from(truth, Number),
  risks: Float64Array.from(risks),
  units: range(risks.length),
});
const first = (size) =>
  casesOf(reference.risks.truth.slice(0, size), reference.risks.risks.slice(0, size));

test.each([60, 600])(
  'the calibration index and curve of %d cases are those of R’s loess',
  (size) => {
    const { direct, interpolated, atLeast, atGreatest } = reference.loess[size];
    const { index, curve } = calibrationOf(first(size));
    expect(index.value).toBeCloseTo(direct, 3);
    expect(Math.abs(index.value - interpolated)).toBeLessThan(0.001);
    expect(curve[0].observed).toBeCloseTo(Math.max(atLeast, 0), 2);
    expect(curve.at(-1).observed).toBeCloseTo(atGreatest, 2);
  },
);

test('true risks have an index near 0, and risks too high by 0.1 one near 0.1', () => {
  const random = seededRandom(1);
  const risks = Array.from({ length: 50_000 }, () => 0.8 * random.float() ** 4);
  const truth = risks.map((risk) => random.float() < risk);
  expect(calibrationOf(casesOf(truth, risks)).index.value).toBeLessThan(0.004);
  expect(
    calibrationOf(
      casesOf(
        truth,
        risks.map((risk) => risk + 0.1),
      ),
    ).index.value,
  ).toBeCloseTo(0.1, 2);
});

test('with one or two distinct risks, the index is the gap to their shares of events', () => {
  const truth = '1000000000' + '1111100000';
  expect(calibrationOf(casesOf(truth, Array(20).fill(0.5))).index.value).toBeCloseTo(0.2, 6);
  const two = Array.from(truth, (_, row) => (row < 10 ? 0.2 : 0.8));
  expect(calibrationOf(casesOf(truth, two)).index.value).toBeCloseTo(0.2, 6);
});

test('AUC and AUPRC are scikit-learn’s, and every interval holds its figure', () => {
  const { auc, averagePrecision, calibrationIndex } = riskFigures(first(600), 1);
  expect(auc.value).toBeCloseTo(reference.risks.auc, 10);
  expect(averagePrecision.value).toBeCloseTo(reference.risks.averagePrecision, 10);
  for (const { value, interval } of [auc, averagePrecision, calibrationIndex]) {
    expect(interval.low).toBeLessThan(value);
    expect(interval.high).toBeGreaterThan(value);
  }
});

test.each([
  [0, null],
  [3, null],
  [12, expect.closeTo(0.1, 9)],
])('%d cases with no event give reasons, never NaN', (size, index) => {
  const figures = riskFigures(casesOf('0'.repeat(size), Array(size).fill(0.1)), 1);
  expect(figures.auc).toEqual({ value: null, reason: 'No tested case had the event.' });
  expect(figures.calibrationIndex.value).toEqual(index);
});

test('net benefit is events found, less false alarms at the threshold’s odds', () => {
  const [point] = decisionCurve(casesOf('11000', [0.9, 0.1, 0.2, 0.3, 0.1]), [0.2]);
  expect(point).toEqual({
    threshold: 0.2,
    model: expect.closeTo(0.1, 12),
    all: expect.closeTo(0.25, 12),
  });
});
