import { expect, test } from 'vitest';
import { fromRows, rowOf, toDense, toSparse, zeros } from '../../math/matrix.ts';
import { seededRandom } from '../../math/random.ts';
import { tally } from '../../math/vectors.ts';
import smote from './smote.ts';

function table(sizes) {
  const random = seededRandom(3);
  const labels = Int32Array.from(sizes.flatMap((size, label) => Array(size).fill(label)));
  const rows = Array.from(labels, () =>
    Array.from({ length: 6 }, (_, column) => (column > 1 && random.below(2) ? 0 : random.float())),
  );
  return { features: fromRows(rows), labels, classes: sizes.map((_, label) => `class ${label}`) };
}

const distance = (a, b) => Math.hypot(...a.map((value, column) => value - b[column]));

test('classes of 20, 3 and 1: fewer neighbours for one, and the last named and left alone', () => {
  const { training, notes } = smote.sample(table([20, 3, 1, 0]), 1);
  expect([...tally(training.labels, 4)]).toEqual([20, 20, 1, 0]);
  expect(notes).toEqual([
    expect.stringMatching(/fewer than 5 neighbours.*class 1/),
    expect.stringMatching(/class 2.* alone/),
  ]);
});

test('new rows lie between a case and each of its five nearest, and no others', () => {
  const real = table([200, 15]);
  const { features } = smote.sample(real, 1).training;
  expect(features.values.slice(0, real.features.values.length)).toEqual(real.features.values);
  const members = Array.from({ length: 15 }, (_, row) => rowOf(features, 200 + row));
  const ranks = new Set();
  for (let row = 215; row < 400; row++) {
    const made = rowOf(features, row);
    const fits = members.map((base) =>
      members
        .toSorted((a, b) => distance(base, a) - distance(base, b))
        .findIndex(
          (end) => distance(base, made) + distance(made, end) - distance(base, end) < 1e-12,
        ),
    );
    ranks.add(Math.min(...fits.filter((rank) => rank >= 0)));
  }
  expect(ranks).toEqual(new Set([1, 2, 3, 4, 5]));
});

test('the seed alone decides the rows, in either layout, and the input is unchanged', () => {
  const dense = table([30, 12, 8]);
  const before = structuredClone(dense);
  const { features } = smote.sample(dense, 5).training;
  const sparse = smote.sample({ ...dense, features: toSparse(dense.features) }, 5).training;
  expect(sparse.features.layout).toBe('sparse');
  expect(toDense(sparse.features)).toEqual(features);
  expect(smote.sample(dense, 6).training.features).not.toEqual(features);
  expect(dense).toEqual(before);
});

test('a large class is filled exactly, in blocks, and says so', () => {
  const { training, notes } = smote.sample(table([4302, 4101]), 1);
  expect([...tally(training.labels, 2)]).toEqual([4302, 4302]);
  expect(rowOf(training.features, 8603)[0]).toBeGreaterThan(0);
  expect(notes).toEqual([expect.stringMatching(/blocks/)]);
});

test('refuses to make more than memory holds', () => {
  const training = table([6000, ...Array(200).fill(2)]);
  expect(() => smote.sample({ ...training, features: zeros(6400, 1) }, 1)).toThrow(/too many/);
});
