import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../math/random.ts';
import { sum } from '../../math/vectors.ts';
import { correctionBy } from './correction.ts';
import { FALSE_ALARMS, judgeSeries } from './signals.ts';
import { tallyPeriod } from './tallies.ts';

/** The study's confusion matrix for six classes. */
const TABLE_5 = [
  [75, 1, 5, 2, 1, 0],
  [3, 31, 1, 2, 0, 1],
  [8, 0, 21, 6, 3, 2],
  [4, 3, 4, 67, 7, 2],
  [0, 1, 1, 9, 20, 1],
  [7, 1, 1, 3, 5, 10],
];
const SIZES = TABLE_5.map(sum);
const REGISTERS = 300;

function draw(weights, random) {
  let left = random.float() * sum(weights);
  return weights.findIndex((weight) => (left -= weight) < 0);
}

function poisson(mean, random) {
  let count = 0;
  const wait = () => -Math.log(1 - random.float());
  for (let time = wait(); time < mean; time += wait()) count++;
  return count;
}

/** Each class's signals in a register of eight years. From `predictedFrom` on, a model labels the cases. */
function simulate(
  random,
  {
    measure,
    yearly = 60,
    predictedFrom = 8,
    growth = () => 1,
    confirms = () => false,
    alter = (count) => count,
    raw = false,
  },
) {
  const heldOut = TABLE_5.map((row) => {
    const drawn = row.map(() => 0);
    for (let left = sum(row); left > 0; left--) drawn[draw(row, random)]++;
    return drawn;
  });
  const correction = correctionBy(heldOut);
  const tallies = Array.from({ length: 8 }, (_, year) => {
    const findings = SIZES.flatMap((size, label) =>
      Array.from({ length: poisson((yearly * size * growth(year, label)) / 308, random) }, () => {
        if (year < predictedFrom) return { confirmed: [label] };
        const predicted = draw(TABLE_5[label], random);
        if (raw) return { confirmed: [predicted] };
        const isPicked = confirms(label, predicted);
        return { confirmed: isPicked ? [label] : null, predicted, isTested: true, isPicked };
      }),
    );
    return tallyPeriod(findings, 6, correction);
  });
  const exposures = tallies.map(({ cases, labelled, corrected, picked }) => {
    const known = labelled + corrected;
    return { known, days: (365 * known) / cases, incomplete: false, picked };
  });
  return SIZES.map((_, label) => {
    const counts = tallies.map((tally) => alter(tally.counts[label]));
    return judgeSeries(counts, exposures, measure, 6).signals;
  });
}

function rateOf(isHit, settings) {
  const random = seededRandom(1);
  const registers = Array.from({ length: REGISTERS }, () => simulate(random, settings));
  return registers.filter(isHit).length / REGISTERS;
}

const alarms = (settings) => rateOf((signals) => signals.flat().length > 0, settings);
const risesIn = (label, settings) =>
  rateOf((signals) => signals[label].some(({ direction }) => direction === 'rise'), settings);

describe.each(['share', 'count'])('by %s', (measure) => {
  test.each([60, 400])('with no trend and %i cases a year, false alarms stay rare', (yearly) => {
    expect(alarms({ measure, yearly })).toBeLessThanOrEqual(FALSE_ALARMS);
    expect(alarms({ measure, yearly, predictedFrom: 5 })).toBeLessThanOrEqual(FALSE_ALARMS);
  });

  test('they stay rare when people confirm just the cases that the model gets wrong', () => {
    const confirms = (label, predicted) => label !== predicted;
    expect(alarms({ measure, yearly: 200, predictedFrom: 4, confirms })).toBeLessThanOrEqual(
      FALSE_ALARMS,
    );
  });

  test('raw predictions, or corrected ones taken as certain, would raise too many', () => {
    const settings = { measure, yearly: 400, predictedFrom: 5 };
    const alter = ({ value }) => ({ value, noise: 0, drift: 0 });
    expect(alarms({ ...settings, raw: true })).toBeGreaterThan(3 * FALSE_ALARMS);
    expect(alarms({ ...settings, alter })).toBeGreaterThan(3 * FALSE_ALARMS);
  });

  test('a planted rise is found: in one year, lasting, and from predictions alone', () => {
    const spike = (year, label) => (label === 5 && year === 7 ? 6 : 1);
    const lasting = (year, label) => (label === 5 && year >= 4 ? 3 : 1);
    const predicted = (year, label) => (label === 1 && year >= 6 ? 5 : 1);
    expect(risesIn(5, { measure, growth: spike })).toBeGreaterThan(0.8);
    expect(risesIn(5, { measure, growth: lasting })).toBeGreaterThan(0.7);
    expect(risesIn(1, { measure, growth: predicted, predictedFrom: 6 })).toBeGreaterThan(0.8);
  });
});

test('an incomplete period shows a rise but never a fall', () => {
  const directions = (last, incomplete) => {
    const values = [50, 50, 50, 50, last];
    const exposures = values.map((known, at) => ({
      known,
      days: 365,
      picked: 0,
      incomplete: at === 4 && incomplete,
    }));
    const counts = values.map((value) => ({ value, noise: 0, drift: 0 }));
    return new Set(
      judgeSeries(counts, exposures, 'count', 1).signals.map(({ direction }) => direction),
    );
  };
  expect(directions(10, false)).toEqual(new Set(['fall']));
  expect(directions(10, 'recent')).toEqual(new Set());
  expect(directions(100, 'recent')).toEqual(new Set(['rise']));
});

test('the study’s model predicts 16 cases of a class of 27, and the correction restores them', () => {
  const predicted = SIZES.map((_, label) => sum(TABLE_5.map((row) => row[label])));
  const counts = correctionBy(TABLE_5)(predicted);
  expect(predicted[5]).toBe(16);
  expect(counts.map(({ value }) => value)).toEqual(
    [84, 38, 40, 87, 32, 27].map((size) => expect.closeTo(size, 8)),
  );
  expect(counts[5].noise).toBeGreaterThan(27);
});

test('a model that cannot tell classes apart corrects nothing', () => {
  expect(
    correctionBy([
      [270, 2],
      [34, 2],
    ]),
  ).toBeNull();
  expect(
    correctionBy([
      [272, 0],
      [36, 0],
    ]),
  ).toBeNull();
});
