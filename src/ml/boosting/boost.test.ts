/** Bundles, lists, packing and subtraction must change nothing: a plain search over raw rows is the judge. */
import { expect, test } from 'vitest';
import { fromRows } from '../../math/matrix.ts';
import { seededRandom } from '../../math/random.ts';
import { range, sum } from '../../math/vectors.ts';
import { boost } from './boost.ts';
import { LEAF } from './boosted-model.ts';
import { layOut, LISTED } from './bundles.ts';
import { binTable } from './quantiles.ts';

const settings = {
  trees: 3,
  depth: 4,
  rate: 0.5,
  leastWeight: 2,
  penalty: 1,
  leastGain: 0,
  rowShare: 1,
  columnShare: 1,
  bins: 255,
};

/** Signed numbers, a one-hot field, flags with gaps, and many rare words. */
function mixedTable(count, words, seed) {
  const random = seededRandom(seed);
  const sometimes = (share, value) => (random.float() < share ? value : 0);
  const rows = Array.from(range(count), () => {
    const level = random.below(4);
    return [
      random.below(12) - 6 + sometimes(0.1, NaN),
      ...[0, 1, 2, 3].map((own) => Number(own === level)),
      ...Array.from(range(12), () => random.below(2) + sometimes(0.05, NaN)),
      ...Array.from(
        range(words),
        () => sometimes(0.03, 1 + random.below(4)) + sometimes(0.002, NaN),
      ),
    ];
  });
  const labels = Int32Array.from(rows, (row) => {
    const signal = (row[0] || 0) / 4 + row[2] - (row[9] === 1 ? 1 : 0) + (row.at(-1) === 0 ? 0 : 4);
    return Number(random.float() < 1 / (1 + Math.exp(-signal)));
  });
  return { rows, labels };
}

const goesRight = (value, threshold, missingSide) =>
  Number.isNaN(value) ? missingSide === 1 : value > threshold;
const worth = (cases) =>
  sum(cases.map((one) => one.gradient)) ** 2 / (weightOf(cases) + settings.penalty);
const weightOf = (cases) => sum(cases.map((one) => one.hessian));
const sidesOf = (cases, column, threshold, missingSide) =>
  [false, true].map((side) =>
    cases.filter(({ row }) => goesRight(row[column], threshold, missingSide) === side),
  );

function bestWorth(cases) {
  const splits = [...cases[0].row.keys()].flatMap((column) =>
    [...new Set(cases.map(({ row }) => row[column]))].flatMap((threshold) =>
      [0, 1].map((missingSide) => sidesOf(cases, column, threshold, missingSide)),
    ),
  );
  const allowed = splits.filter((sides) =>
    sides.every((side) => weightOf(side) >= settings.leastWeight),
  );
  return Math.max(worth(cases), ...allowed.map((sides) => sum(sides.map(worth))));
}

test.each([
  [150, 60, ['listed']],
  [1500, 0, ['bundled']],
  [700, 150, ['bundled', 'listed']],
])(
  'every split is the best and every leaf is the Newton step, on %i rows with %i words',
  (count, words, kinds) => {
    const { rows, labels } = mixedTable(count, words, count);
    const features = fromRows(rows);
    const { bundleOf } = layOut(binTable(features, 255));
    expect([
      ...new Set(Array.from(bundleOf, (bundle) => (bundle === LISTED ? 'listed' : 'bundled'))),
    ]).toEqual(expect.arrayContaining(kinds));

    const model = boost({ features, labels, classes: ['no', 'yes'] }, settings, 1);
    const all = rows.map((row, index) => ({
      row,
      label: labels[index],
      score: model.intercepts[0],
      gradient: 0,
      hessian: 0,
    }));
    function check(node, cases, level) {
      const isLeaf = model.columns[node] === LEAF;
      const sides = isLeaf
        ? [cases]
        : sidesOf(cases, model.columns[node], model.values[node], model.missingSides[node]);
      expect(model.covers[node]).toBeCloseTo(weightOf(cases), 2);
      const most = level < settings.depth ? bestWorth(cases) : worth(cases);
      expect(sum(sides.map(worth))).toBeCloseTo(most, 2);
      if (!isLeaf)
        return sides.forEach((side, index) => check(model.lefts[node] + index, side, level + 1));
      const step = -sum(cases.map((one) => one.gradient)) / (weightOf(cases) + settings.penalty);
      expect(model.values[node]).toBeCloseTo(settings.rate * step, 3);
      for (const one of cases) one.score += model.values[node];
    }
    for (const root of model.roots) {
      for (const one of all) {
        const risk = 1 / (1 + Math.exp(-one.score));
        Object.assign(one, { gradient: risk - one.label, hessian: risk * (1 - risk) });
      }
      check(root, all, 0);
    }
  },
);

test.each([
  ['rising', (row) => row],
  ['periodic', (row) => (row % 10) * 1e5 + row],
  ['mostly missing', (row) => (row % 20 === 0 ? -row : NaN)],
])('a %s column is cut into about equal shares', (_, valueOf) => {
  const values = Array.from(range(38_400), (row) => valueOf(row + 1));
  const { floors, slotStarts } = binTable(fromRows(values.map((value) => [value])), 32);
  const known = values.filter((value) => !Number.isNaN(value));
  expect(slotStarts[1]).toBe(33);
  for (let bin = 1; bin < 32; bin++) {
    const below = known.filter((value) => value <= floors[bin]).length;
    expect(below / known.length).toBeCloseTo(bin / 32, 1);
  }
});
