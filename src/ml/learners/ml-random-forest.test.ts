import { expect, test } from 'vitest';
import { fromRows } from '../../math/matrix.ts';
import mlRandomForest from './ml-random-forest.ts';

test('counts the vote of the first tree', () => {
  const labels = Int32Array.from({ length: 20 }, (_, row) => row % 2);
  const features = fromRows(Array.from(labels, (label) => [label]));
  const model = mlRandomForest.fit({ features, labels, classes: ['A', 'B'] }, { trees: 1 }, -5);
  expect([...mlRandomForest.predict(model, fromRows([[0], [1]])).values]).toEqual([1, 0, 0, 1]);
});
