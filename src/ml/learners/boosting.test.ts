import { describe, expect, test } from 'vitest';
import { fromRows, rowOf, toSparse } from '../../math/matrix.ts';
import { seededRandom } from '../../math/random.ts';
import { range } from '../../math/vectors.ts';
import { LEAF } from '../boosting/boosted-model.ts';
import { treeShap } from '../explain/shap-trees.ts';
import { resolveSettings } from '../settings.ts';
import reference from './boosting.reference.json';
import boosting from './boosting.ts';

const matrixOf = (rows) => fromRows(rows.map((row) => row.map((value) => value ?? NaN)));
const near = (values, digits = 4) => [...values].map((value) => expect.closeTo(value, digits));
const settingsWith = (given) =>
  resolveSettings(boosting.settings, { rowShare: 1, columnShare: 1, ...given });

function fit(rows, labels, given = {}, seed = 1) {
  const training = {
    features: matrixOf(rows),
    labels: Int32Array.from(labels),
    classes: ['no', 'yes'],
  };
  return boosting.fit(training, settingsWith(given), seed);
}
const risks = (model, rows) =>
  [...boosting.predict(model, matrixOf(rows)).values].filter((_, cell) => cell % 2);

/** XGBoost's own trees, in which a value equal to the threshold goes right. The tables hold whole numbers. */
function withTrees(model, trees) {
  let count = 0;
  const roots = trees.map(
    (tree) => (count += tree.left_children.length) - tree.left_children.length,
  );
  const each = (read) =>
    trees.flatMap((tree, index) =>
      tree.left_children.map((left, node) => read(tree, node, left < 0, roots[index])),
    );
  return {
    ...model,
    roots,
    columns: each((tree, node, isLeaf) => (isLeaf ? LEAF : tree.split_indices[node])),
    values: each((tree, node, isLeaf) => tree.split_conditions[node] - (isLeaf ? 0 : 1e-6)),
    lefts: each((tree, node, _, root) => root + tree.left_children[node]),
    missingSides: each((tree, node) => 1 - tree.default_left[node]),
    covers: each((tree, node) => tree.sum_hessian[node]),
  };
}

describe.each(reference.tables)('beside XGBoost, with $name', (table) => {
  const training = {
    features: matrixOf(table.features),
    labels: Int32Array.from(table.labels),
    weights: Float64Array.from(table.weights),
    classes: table.probabilities[0].map((_, label) => String(label)),
  };
  const tested = matrixOf(table.tested);

  test.each([
    ['dense', (matrix) => matrix],
    ['sparse', toSparse],
  ])('gives the same probabilities for %s rows', (_, layout) => {
    const model = boosting.fit(
      { ...training, features: layout(training.features) },
      settingsWith(table.settings),
      1,
    );
    expect([...boosting.predict(model, layout(tested)).values]).toEqual(
      near(table.probabilities.flat()),
    );
  });

  test('gives the same SHAP values', () => {
    const own = boosting.fit(training, settingsWith(table.settings), 1);
    const model = table.trees ? withTrees(own, table.trees) : own;
    const { base, values } = treeShap(model, tested, own.intercepts.length - 1);
    expect(table.tested.flatMap((_, row) => [...rowOf(values, row), base])).toEqual(
      near(table.lastShap.flat()),
    );
  });
});

describe('missing values', () => {
  const values = Array.from(range(200), (row) => row % 10);

  test.each([0, 1])('join the side of class %i when they behave like it', (label) => {
    const rows = [...values.map((value) => [value]), ...Array(40).fill([null])];
    const labels = rows.map(([value]) => (value === null ? label : Number(value > 4)));
    const [low, high, missing] = risks(fit(rows, labels, { depth: 1, trees: 5 }), [
      [0],
      [9],
      [null],
    ]);
    expect(low).toBeLessThan(high);
    expect(missing).toBe([low, high][label]);
  });

  test('can be the only signal, and are not taken for 0 or for a large value', () => {
    const rows = values.map((value) => [value < 3 ? null : 0]);
    const model = fit(
      rows,
      rows.map(([value]) => Number(value === null)),
    );
    expect(risks(model, [[null], [0], [1e300]]).map(Math.round)).toEqual([1, 0, 0]);
  });

  test.each([2, 7])('follow most cases where training saw none (line at %i)', (line) => {
    const model = fit(
      values.map((value) => [value]),
      values.map((value) => Number(value > line)),
      { depth: 1, trees: 1 },
    );
    const [missing, usual] = risks(model, [[null], [5]]);
    expect(missing).toBe(usual);
  });

  test('leave an empty column unused', () => {
    const model = fit(
      values.map((value) => [null, value]),
      values.map((value) => value % 2),
    );
    expect(new Set(model.columns)).toEqual(new Set([LEAF, 1]));
  });
});

describe('on noisy numbers', () => {
  const random = seededRandom(3);
  const rows = Array.from(range(400), () => [random.float(), random.float(), random.float()]);
  const labels = rows.map(([first]) => Number(random.float() < first));

  test('a sweep gives what separate fits give', () => {
    const training = {
      features: fromRows(rows),
      labels: Int32Array.from(labels),
      classes: ['no', 'yes'],
    };
    const candidates = [{ trees: 9 }, { trees: 2, depth: 1 }, { trees: 3 }, { trees: 9 }].map(
      (given) => settingsWith({ ...given, rowShare: 0.7, columnShare: 0.6 }),
    );
    expect(boosting.sweep(training, candidates, training.features, 4)).toEqual(
      candidates.map((settings) =>
        boosting.predict(boosting.fit(training, settings, 4), training.features),
      ),
    );
  });

  test.each(['rowShare', 'columnShare'])('the seed decides what a %s draws', (name) => {
    const [one, same, other] = [1, 1, 2].map((seed) =>
      fit(rows, labels, { trees: 5, depth: 1, [name]: 0.3 }, seed),
    );
    expect(same).toEqual(one);
    expect(other).not.toEqual(one);
  });

  test('a share of two columns still lets them interact', () => {
    const pairs = rows.map((row) => row.slice(0, 2));
    const differ = pairs.map(([a, b]) => Number(a > 0.5 !== b > 0.5));
    const corners = [
      [0.2, 0.2],
      [0.2, 0.8],
      [0.8, 0.2],
      [0.8, 0.8],
    ];
    const model = fit(pairs, differ, { columnShare: 0.5 });
    expect(risks(model, corners)).toEqual(near([0, 1, 1, 0], 1));
  });

  test('a tree sees its share of the rows', () => {
    const [all, half] = [1, 0.5].map(
      (rowShare) => fit(rows, labels, { trees: 1, rowShare }).covers[0],
    );
    expect(half / all).toBeCloseTo(0.5, 1);
  });

  test('the boldest settings still give probabilities', () => {
    const bold = { trees: 300, rate: 1, depth: 12, penalty: 0, leastWeight: 0 };
    expect(risks(fit(rows, labels, bold), rows)).toEqual(near(labels, 2));
  });
});
