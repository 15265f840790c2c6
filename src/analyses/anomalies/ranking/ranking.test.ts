import { describe, expect, test } from 'vitest';
import { fromRows } from '../../../math/matrix.ts';
import { seededRandom } from '../../../math/random.ts';
import { mean, range } from '../../../math/vectors.ts';
import { clusters, normal } from '../../../ml/outliers/testing.ts';
import { fitBaseline } from './baseline.ts';
import { thresholdOf } from './flags.ts';
import { aucOf } from './nu.ts';
import { prepare } from './prepare.ts';
import { encodeReviews, rankTable } from './rank-table.ts';
import { followWorklist, randomReviews, tableOf } from './testing.ts';
import { DEFAULT_SETTINGS, METHODS } from './types.ts';
import { comparison, sensitivity } from './views.ts';

const random = seededRandom(1);
const draw = clusters(10, 3);
const truth = range(1500).map((row) => Number(row < 120));
const planted = (odd) => tableOf(fromRows(Array.from(truth, (label) => (label ? odd() : draw()))));
const rank = (table, reviews = [], settings = {}) =>
  rankTable(table, reviews, { ...DEFAULT_SETTINGS, ...settings }, 1);
const flaggedOf = ({ scores, threshold }) => scores.filter((score) => score > threshold).length;

const local = planted(() => draw(2.5));

test.each([
  ['local', local],
  [
    'clustered',
    planted(() => Array.from({ length: 10 }, (_, at) => (at % 2 ? 5 : -5) + 0.2 * normal(random))),
  ],
  ['dependency', planted(() => Array.from({ length: 10 }, (_, at) => draw()[at]))],
])('with no reviews the default finds %s outliers, and flags the budget', (_, table) => {
  const result = rank(table);
  expect(aucOf(truth, result.scores)).toBeGreaterThan(0.85);
  expect(result.nu).toMatchObject({ value: 0.05, basis: 'assumed', interval: null });
  expect(flaggedOf(result)).toBe(75);
});

describe('with reviews', () => {
  const reviews = randomReviews(truth, 120, 40, 1);

  test('ν follows the table and not the reviews’ own share', () => {
    const { value, basis, interval } = rank(local, reviews).nu;
    expect(basis).toBe('random');
    expect(Math.abs(value - 0.08)).toBeLessThan(0.02);
    expect([interval.low < 0.08, interval.high > 0.08]).toEqual([true, true]);
  });

  test('the default learns a kind of row that no detector sees', () => {
    const table = planted(() => draw().with(0, 0.123));
    const result = rank(table, reviews);
    expect(aucOf(truth, rank(table).scores)).toBeLessThan(0.85);
    expect(result.scorer.method).toBe('supervised');
    expect(aucOf(truth, result.scores)).toBeGreaterThan(0.93);
  });

  test('answers that nothing explains give no estimate', () => {
    const { nu } = rank(planted(draw), reviews);
    expect(nu.basis).toBe('assumed');
    expect(nu.sentence).toMatch(/nothing in the features/);
  });

  test('the top of a worklist gives no estimate alone, gives one beside a few random reviews, and yields to many', () => {
    const { scores } = rank(local);
    const order = [...truth.keys()].sort((a, b) => scores[b] - scores[a]);
    const top = [...order.slice(0, 50), ...order.slice(130, 150)].map((row) => ({
      row,
      isUnusual: truth[row] === 1,
      chosen: 'worklist',
    }));
    const after = (drawn) => [
      ...drawn,
      ...top.filter(({ row }) => !drawn.some((other) => other.row === row)),
    ];
    expect(rank(local, top).nu.sentence).toMatch(/assumed.*10 more drawn at random/);
    const mixed = rank(local, after(randomReviews(truth, 28, 2, 1))).nu;
    expect(mixed.basis).toBe('worklist');
    expect(rank(local, after(reviews)).nu.sentence).toMatch(/the 160 reviews drawn at random/);
  });

  test('following the worklist never spoils the ranking, and ν’s interval holds the truth', () => {
    for (const { read, nu, scores, combined } of followWorklist({ table: local, truth }, 1)) {
      expect(aucOf(truth, scores)).toBeGreaterThan(aucOf(truth, combined) - 0.02);
      if (read < 75) continue;
      expect([nu.interval.low < 0.08, nu.interval.high > 0.08]).toEqual([true, true]);
      expect(Math.abs(nu.value - 0.08)).toBeLessThan(0.04);
      if (read === 150) break;
    }
  });

  test('one class alone leaves ν assumed, and cannot be learned from', () => {
    const normals = randomReviews(truth, 30, 0, 1);
    expect(rank(local, normals).nu.sentence).toMatch(/takes 5 more marked unusual\./);
    expect(() => rank(local, normals, { method: 'supervised' })).toThrow(/there are 30 and 0/);
  });

  test('when every row is reviewed, ν is their share', () => {
    expect(rank(local, randomReviews(truth, 1380, 120, 1)).nu.value).toBeCloseTo(mean(truth), 9);
  });
});

describe('the views', () => {
  function view(run, table, reviews) {
    const prepared = prepare(table, 1);
    return run(
      fitBaseline(prepared),
      encodeReviews(prepared.features, table, reviews),
      DEFAULT_SETTINGS,
    );
  }

  test('a greater ν flags more, finds more and alarms more', () => {
    const trials = view(sensitivity, local, randomReviews(truth, 120, 40, 1));
    for (const { nu, flagged } of trials) expect(flagged).toBeCloseTo(nu, 2);
    expect(trials.filter(({ name }) => name.includes('estimated'))).toHaveLength(1);
    expect(trials.at(-1).found.value).toBeGreaterThan(trials[0].found.value);
    expect(trials.at(-1).falseAlarms.value).toBeGreaterThan(trials[0].falseAlarms.value);
  });

  test('the reviews’ own share raises more false alarms than the estimate', () => {
    const [estimated, small, share, , usual] = view(
      comparison,
      local,
      randomReviews(truth, 120, 40, 1),
    );
    expect([small.nu, share.nu, usual.shared]).toEqual([0.01, 0.25, 1]);
    expect(share.falseAlarms.count).toBeGreaterThan(estimated.falseAlarms.count);
    expect(usual.auc.interval.low).toBeGreaterThan(0.9);
  });

  test('no method is credited for answers that it could only remember', () => {
    for (const { auc } of view(comparison, planted(draw), randomReviews(truth, 120, 40, 1)))
      expect(auc.value).toBeLessThan(0.65);
  });

  test.each([sensitivity, comparison])(
    'one row and no reviews give reasons in place of figures (%#)',
    (run) => {
      const [trial] = view(run, tableOf(fromRows([[1, 2]])), []);
      expect(trial).toMatchObject({
        flagged: 0,
        shared: null,
        auc: { value: null },
        found: { value: null },
      });
    },
  );
});

test.each(Object.keys(METHODS))('%s gives equal rows one score and flags none', (method) => {
  const result = rank(
    tableOf(fromRows(Array.from(truth, () => [3, 4]))),
    randomReviews(truth, 9, 9, 1),
    { method },
  );
  expect([...new Set(result.scores)].map(Number.isFinite)).toEqual([true]);
  expect([flaggedOf(result), result.nu.basis]).toEqual([0, 'assumed']);
});

test.each(['auto', 'isolation-forest'])(
  '%s puts first the one odd row of a few, or of many equal ones',
  (method) => {
    for (const rows of [
      [
        [90, 1],
        [1, 2],
        [2, 2],
        [3, 1],
        [2, 1],
        [1, 1],
      ],
      Array.from(truth, (_, row) => [row ? 0 : 5, 1]),
    ]) {
      const { scores } = rank(tableOf(fromRows(rows)), [], { method, budget: 0.4 });
      expect(scores[0]).toBeGreaterThanOrEqual(Math.max(...scores.slice(1)));
      expect(scores[0]).toBeGreaterThan(Math.min(...scores));
    }
  },
);

test('equal scores are flagged together or not at all', () => {
  expect(thresholdOf(Float64Array.of(1, 2, 2, 2, 3), 0.4)).toBe(2);
  expect(thresholdOf(Float64Array.of(1, 1, 3, 3, 3), 0.4)).toBe(1);
  expect(thresholdOf(Float64Array.of(1, 2, 3), 1)).toBeLessThan(1);
});
