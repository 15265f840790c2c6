import { RandomForestClassifier } from 'ml-random-forest';
import { rowOf, toDense, zeros, type Matrix } from '../../math/matrix.ts';
import type { Learner } from '../learner.ts';
import forest from './forest.ts';

/** The library's time for a tree grows with rows² × columns; this is fitted to tables of counts. */
const SECONDS_PER_STEP = 1.5e-7;

interface Model {
  classCount: number;
  /** The library's own saved form. */
  saved: ReturnType<RandomForestClassifier['toJSON']>;
}

function plainRows(features: Matrix): number[][] {
  const dense = toDense(features);
  return Array.from({ length: dense.rows }, (_, row) => [...rowOf(dense, row)]);
}

/**
 * The ml-random-forest package with its defaults: each tree draws its columns once, with replacement, and
 * casts one vote. Votes are counted here, since the package's `predictProbability` drops the first.
 */
const mlRandomForest: Learner<{ trees: number }, Model> = {
  name: 'ml-random-forest',
  title: 'Random forest (ml-random-forest)',
  summary: 'A second, far slower forest from a public library, for comparison.',
  settings: forest.settings,

  fit({ features, labels, classes }, { trees }, seed) {
    const classifier = new RandomForestClassifier({ nEstimators: trees, seed, noOOB: true });
    classifier.train(plainRows(features), [...labels]);
    // Its saved form still holds class instances until it has been through JSON.
    const saved = JSON.parse(JSON.stringify(classifier)) as Model['saved'];
    return { classCount: classes.length, saved };
  },

  predict({ classCount, saved }, features) {
    const shares = zeros(features.rows, classCount);
    if (features.rows === 0) return shares;
    const votes = RandomForestClassifier.load(saved).predictionValues(plainRows(features));
    for (let row = 0; row < votes.rows; row++) {
      for (const label of votes.getRow(row)) shares.values[row * classCount + label]++;
    }
    return { ...shares, values: shares.values.map((count) => count / votes.columns) };
  },

  effort: 10_000,
  estimateSeconds: ({ rows, columns }, { trees }) => SECONDS_PER_STEP * trees * rows ** 2 * columns,
};

export default mlRandomForest;
