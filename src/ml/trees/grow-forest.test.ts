import { describe, expect, test } from 'vitest';
import { allocateSparse, fromRows, rowOf } from '../../math/matrix.ts';
import { seededRandom, shuffle } from '../../math/random.ts';
import { argmax, mean, range, sum } from '../../math/vectors.ts';
import { macroAuc } from '../metrics/auc.ts';
import { bitsetFinder } from './bitset-finder.ts';
import { drawBootstrap } from '../../math/bootstrap.ts';
import { treeState } from './bootstrap.ts';
import { countingFinder } from './counting-finder.ts';
import { growForest } from './grow-forest.ts';
import { outOfBagProbabilities } from './out-of-bag.ts';
import { runningFinder } from './running-finder.ts';
import { voteShares } from './votes.ts';

const classes = ['A', 'B', 'C'];

function table(rows, columns, cell, seed = 1) {
  const random = seededRandom(seed);
  const labels = range(rows).map(() => random.below(3));
  const lines = Array.from(labels, (label) =>
    Array.from({ length: columns }, (_, column) =>
      cell(random, Number(column % 3 === label), column),
    ),
  );
  return { features: fromRows(lines), labels, classes };
}

const count = (random, lift) => (random.float() < 0.1 + 0.3 * lift ? 1 + random.below(3) : 0);
const measure = (random, lift) => random.float() - 0.5 + 0.3 * lift;
const tables = {
  counts: table(300, 20, count),
  'repeated rows': table(400, 3, count),
  measurements: table(1200, 10, measure),
  mixed: table(700, 40, (random, lift, column) => (column < 4 ? measure : count)(random, lift)),
  weighted: {
    ...table(300, 9, count),
    weights: Float64Array.from(range(300), (row) => 0.2 + (row % 5) * 0.4),
  },
};

function drawsOf(rows, seed, tree) {
  const draws = new Int32Array(rows);
  drawBootstrap(treeState(seed, tree), draws, rows);
  return draws;
}

test.each(Object.entries(tables))('every finder grows the same forest on %s', (_, training) => {
  const [first, ...others] = [bitsetFinder, countingFinder, runningFinder].map((finder) =>
    growForest(training, 4, 5, () => finder),
  );
  expect(first.trees[0].thresholds.length).toBeGreaterThan(10);
  expect(others).toEqual([first, first]);
});

test('a fit leaves nothing behind that changes the next', () => {
  const before = growForest(tables.counts, 3, 1);
  for (const training of Object.values(tables)) growForest(training, 1, 2);
  growForest(table(20_000, 4, count), 1, 2);
  expect(growForest(tables.counts, 3, 1)).toEqual(before);
});

test('the root takes the threshold of least Gini impurity, halfway between drawn values', () => {
  const training = table(200, 1, measure);
  const { labels, features } = training;
  growForest(training, 5, 3).trees.forEach((tree, index) => {
    const draws = drawsOf(200, 3, index);
    const impurity = (threshold) => {
      const sides = [
        [0, 0, 0],
        [0, 0, 0],
      ];
      labels.forEach(
        (label, row) => (sides[Number(features.values[row] > threshold)][label] += draws[row]),
      );
      return sum(
        sides.map((side) => sum(side) - sum(side.map((weight) => weight ** 2)) / sum(side)),
      );
    };
    const drawn = [...features.values.filter((_, row) => draws[row] > 0).sort()];
    const middles = drawn.slice(1).map((value, position) => value / 2 + drawn[position] / 2);
    expect(middles).toContain(tree.thresholds[0]);
    expect(impurity(tree.thresholds[0])).toBeCloseTo(Math.min(...middles.map(impurity)), 9);
  });
});

test('a tree is grown until it fits every row it drew', () => {
  const { features, labels } = tables.mixed;
  const shares = voteShares(growForest(tables.mixed, 1, 4), features);
  const drawn = drawsOf(labels.length, 4, 0);
  expect(
    labels.filter((label, row) => drawn[row] > 0 && rowOf(shares, row)[label] !== 1),
  ).toHaveLength(0);
});

test('drawing goes on past constant columns', () => {
  const training = table(60, 100, (_, lift, column) => (column === 99 ? lift : 7));
  const roots = growForest(training, 30, 1).trees.map(({ splits }) => splits[0]);
  expect(new Set(roots)).toEqual(new Set([99]));
});

test('a split sees √p columns', () => {
  const training = table(90, 16, (random, lift, column) => (column === 0 ? lift : random.float()));
  const { trees } = growForest(training, 1000, 1);
  expect(mean(trees.map(({ splits }) => Number(splits[0] === 0)))).toBeCloseTo(4 / 16, 1);
});

test('weights set the shares of a leaf that cannot be split', () => {
  const labels = range(1000).map((row) => Number(row < 100));
  const training = { features: fromRows(Array(1000).fill([1])), labels, classes };
  const share = (weights) =>
    voteShares(growForest({ ...training, weights }, 50, 1), fromRows([[1]])).values[1];
  expect(share(undefined)).toBeCloseTo(0.1, 1);
  expect(share(Float64Array.from(labels, (label) => (label ? 5 : 5 / 9)))).toBeCloseTo(0.5, 1);
});

test('learns from a matrix far too wide to hold densely', () => {
  const [rows, columns] = [3000, 400_000];
  const random = seededRandom(1);
  const labels = range(rows).map((row) => row % 3);
  const features = allocateSparse(rows, columns, 2 * rows);
  features.values.fill(1);
  labels.forEach((label, row) => {
    features.indices.set([3 * random.below(20) + label, 60 + random.below(columns - 60)], 2 * row);
    features.starts[row + 1] = 2 * row + 2;
  });
  const shares = voteShares(growForest({ features, labels, classes }, 3, 1), features);
  expect(macroAuc(labels, shares).value).toBeGreaterThan(0.95);
});

describe('out of bag', () => {
  const training = tables.mixed;

  test('averages exactly the trees that did not draw the row', () => {
    const { trees, classCount } = growForest(training, 20, 6);
    const found = outOfBagProbabilities(training, 20, 6);
    for (const row of [0, 350, 699]) {
      const unseen = trees.filter((_, tree) => drawsOf(700, 6, tree)[row] === 0);
      const shares = voteShares({ trees: unseen, classCount }, training.features);
      expect(rowOf(found, row)).toEqual(rowOf(shares, row));
    }
  });

  test('finds a signal, and none in shuffled labels', () => {
    const aucOf = (labels) =>
      macroAuc(labels, outOfBagProbabilities({ ...training, labels }, 60, 1)).value;
    expect(aucOf(training.labels)).toBeGreaterThan(0.9);
    expect(aucOf(shuffle(training.labels.slice(), seededRandom(2)))).toBeCloseTo(0.5, 1);
  });

  test('gives equal shares to a row that every tree drew', () => {
    const row = argmax(drawsOf(700, 1, 0));
    expect([...rowOf(outOfBagProbabilities(training, 1, 1), row)]).toEqual([1 / 3, 1 / 3, 1 / 3]);
  });
});
