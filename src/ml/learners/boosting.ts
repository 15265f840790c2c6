import type { DenseMatrix } from '../../math/matrix.ts';
import { boost } from '../boosting/boost.ts';
import type { BoostedTrees, BoostingSettings } from '../boosting/boosted-model.ts';
import { stagedProbabilities } from '../boosting/scores.ts';
import type { Learner } from '../learner.ts';

/**
 * Second-order gradient-boosted trees with XGBoost's objective (Chen and Guestrin, 2016), grown on histograms.
 * Each split learns a side for missing values. One class gets probability 1.
 */
const boosting: Learner<BoostingSettings, BoostedTrees> = {
  name: 'boosting',
  title: 'Boosted trees',
  summary: 'Small decision trees are added one by one, each correcting the errors left so far.',
  settings: {
    trees: {
      type: 'integer',
      title: 'Trees',
      help: 'More trees fit the training cases more closely. Past two classes, each class gets this many.',
      default: 200,
      min: 1,
      max: 5000,
      search: [50, 100, 200, 400],
    },
    depth: {
      type: 'integer',
      title: 'Depth',
      help: 'The most questions that one tree asks about a case.',
      default: 3,
      min: 1,
      max: 12,
      search: [1, 2, 4, 6],
    },
    rate: {
      type: 'number',
      title: 'Learning rate',
      help: 'How much of its correction each tree makes. A lower rate needs more trees.',
      default: 0.05,
      min: 0.001,
      max: 1,
      search: [0.02, 0.05, 0.15],
    },
    leastWeight: {
      type: 'number',
      title: 'Least leaf weight',
      help: 'The evidence that a leaf needs. A case counts up to a quarter, and less once it is well predicted.',
      default: 0.5,
      min: 0,
      max: 1000,
      search: [0.5, 3, 20],
    },
    penalty: {
      type: 'number',
      title: 'Leaf penalty',
      help: 'Higher shrinks the answers of leaves with few cases.',
      default: 5,
      min: 0,
      max: 10_000,
      search: [1, 10, 100],
    },
    leastGain: {
      type: 'number',
      title: 'Least gain',
      help: 'How much a split must improve the fit.',
      default: 0,
      min: 0,
      max: 1000,
      search: [0, 1, 5],
    },
    rowShare: {
      type: 'number',
      title: 'Share of cases',
      help: 'Each tree learns from this share of the cases, drawn at random.',
      default: 1,
      min: 0.1,
      max: 1,
      search: [0.5, 0.75, 1],
    },
    columnShare: {
      type: 'number',
      title: 'Share of predictors',
      help: 'Each tree chooses among this share of the predictors, drawn at random.',
      default: 0.5,
      min: 0.01,
      max: 1,
      search: [0.2, 0.5, 1],
    },
    bins: {
      type: 'integer',
      title: 'Bins',
      help: 'A number with more distinct values than this is cut into this many ranges.',
      default: 255,
      min: 2,
      max: 255,
    },
  },
  takesWeights: true,
  takesMissing: true,
  fit: boost,
  predict: (model, features) => stagedProbabilities(model, features, [Infinity])[0],
  /** Candidates that differ only in their number of trees share one fit. */
  sweep(training, candidates, features, seed) {
    const kinds = candidates.map((candidate) => JSON.stringify({ ...candidate, trees: 0 }));
    const answers: DenseMatrix[] = [];
    for (const kind of new Set(kinds)) {
      const alike = [...candidates.keys()]
        .filter((index) => kinds[index] === kind)
        .sort((a, b) => candidates[a].trees - candidates[b].trees);
      const model = boost(training, candidates[alike.at(-1)!], seed);
      const rounds = alike.map((index) => candidates[index].trees);
      stagedProbabilities(model, features, rounds).forEach(
        (answer, stage) => (answers[alike[stage]] = answer),
      );
    }
    return answers;
  },
};

export default boosting;
