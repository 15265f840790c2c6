import type { Learner } from '../learner.ts';
import { solveContrasted } from '../linear/contrast.ts';
import {
  costSetting,
  frame,
  pathLearner,
  solvePath,
  toleranceSetting,
  type LinearModel,
} from '../linear/linear-model.ts';
import { squaredHinge } from '../linear/losses.ts';

interface Values {
  cost: number;
  contrast: boolean;
  tolerance: number;
}

/** The squared hinge aims at 2p − 1, so near the boundary the log-odds are twice the margin. */
const LOG_ODDS_PER_MARGIN = 2;

/**
 * A linear support vector machine as scikit-learn's LinearSVC: squared hinge, each class against the
 * rest, but with unpenalised intercepts. `contrast` first scales each column by its naive Bayes log-count
 * ratio (Wang and Manning 2012). Probabilities are a softmax of the margins, which a blend calibrates.
 */
const svm: Learner<Values, LinearModel> = {
  name: 'svm',
  title: 'Linear SVM',
  summary: 'Draws the widest line it can between each class and the rest. Strong on words.',
  settings: {
    cost: costSetting([0.03, 0.1, 0.3, 1, 3]),
    contrast: {
      type: 'switch',
      title: 'Naive Bayes weights',
      help: 'Favours words that are far commoner in one class than in the others.',
      default: false,
    },
    tolerance: toleranceSetting,
  },
  ...pathLearner<Values>((training, path, seed) => {
    const { problem, ...classes } = frame(training);
    const penalties = path.map(({ cost, tolerance }) => ({ cost, tolerance, lasso: 0 }));
    const solve = path[0].contrast ? solveContrasted : solvePath;
    return solve({ ...problem, loss: squaredHinge }, penalties, seed).map((solution) => {
      const { coefficients } = solution;
      for (let at = 0; at < coefficients.length; at++) coefficients[at] *= LOG_ODDS_PER_MARGIN;
      return { ...solution, ...classes };
    });
  }),
};

export default svm;
