import type { Learner } from '../learner.ts';
import type { Forest } from '../trees/forest-model.ts';
import { growForest } from '../trees/grow-forest.ts';
import { voteShares } from '../trees/votes.ts';

/**
 * Breiman's random forest (2001) with scikit-learn's defaults: a bootstrap for each tree, √p columns for
 * each split and more while all those are constant, Gini impurity, full depth, and leaf shares averaged.
 */
const forest: Learner<{ trees: number }, Forest> = {
  name: 'forest',
  title: 'Random forest',
  summary: 'Many decision trees vote, each grown on a random sample of the cases.',
  settings: {
    trees: {
      type: 'integer',
      title: 'Trees',
      help: 'More trees give steadier answers and take longer.',
      default: 100,
      min: 1,
      max: 2000,
    },
  },
  takesWeights: true,
  fit: (training, { trees }, seed) => growForest(training, trees, seed),
  predict: (model, features) => voteShares(model, features),
};

export default forest;
