import { expect, test } from 'vitest';
import { fromRows, rowOf, toDense, toSparse } from '../../math/matrix.ts';
import { tally } from '../../math/vectors.ts';
import reference from '../screening.reference.json';
import adasyn from './adasyn.ts';

const { table, labels, adasyn: expected } = reference;
const classes = ['no', 'yes'];
const distance = (a, b) => Math.hypot(...a.map((value, column) => value - b[column]));

test.each([toDense, toSparse])(
  'makes imbalanced-learn’s rows from each base, to within one, in layout %#',
  (layout) => {
    const given = { features: layout(fromRows(table)), labels: Int32Array.from(labels), classes };
    const { training } = adasyn.sample(given, 1);
    expect([...tally(training.labels, 2)]).toEqual([72, 72]);
    const rare = table.filter((_, row) => labels[row] === 1);
    const all = toDense(training.features);
    const startsAt = (base, row) =>
      expected.nearest[base].some(
        (other) =>
          distance(row, rare[base]) +
            distance(row, rare[other]) -
            distance(rare[base], rare[other]) <
          1e-9,
      );
    let next = table.length;
    const carried = { ours: 0, theirs: 0 };
    expected.hardness.forEach((hardness, base) => {
      carried.theirs += hardness;
      const made =
        Math.round((54 * carried.theirs) / expected.hardness.reduce((a, b) => a + b)) -
        carried.ours;
      carried.ours += made;
      expect(Math.abs(made - expected.made[base])).toBeLessThanOrEqual(1);
      for (let count = 0; count < made; count++)
        expect(startsAt(base, rowOf(all, next++))).toBe(true);
    });
    expect(next).toBe(all.rows);
  },
);

test('classes that lie far apart are filled evenly', () => {
  const rows = Array.from({ length: 30 }, (_, row) => [row < 10 ? row : 1000 + row]);
  const given = {
    features: fromRows(rows),
    labels: Int32Array.from(rows, (_, row) => Number(row < 10)),
    classes,
  };
  const { features } = adasyn.sample(given, 1).training;
  expect(features.rows).toBe(40);
  expect(Math.max(...features.values.subarray(30))).toBeLessThan(10);
});
