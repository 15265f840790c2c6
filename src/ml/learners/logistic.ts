import type { Learner } from '../learner.ts';
import {
  costSetting,
  frame,
  pathLearner,
  solvePath,
  toleranceSetting,
  type LinearModel,
} from '../linear/linear-model.ts';
import { logLoss } from '../linear/losses.ts';
import type { Penalty } from '../linear/problem.ts';

/**
 * Elastic-net logistic regression with scikit-learn's objective, where `cost` is C and `lasso` is
 * l1_ratio: multinomial, binomial for two classes, with unpenalised intercepts. One class gets probability 1.
 */
const logistic: Learner<Penalty, LinearModel> = {
  name: 'logistic',
  title: 'Logistic regression',
  summary: 'Gives each predictor a weight for or against each class.',
  settings: {
    cost: costSetting([0.003, 0.02, 0.1, 1, 10]),
    lasso: {
      type: 'number',
      title: 'Lasso share',
      help: 'At 0 all weights shrink; towards 1 more predictors are dropped altogether.',
      default: 0,
      min: 0,
      max: 1,
      search: [0, 0.5, 1],
    },
    tolerance: toleranceSetting,
  },
  ...pathLearner<Penalty>((training, penalties, seed) => {
    const { problem, ...classes } = frame(training);
    const solutions = solvePath({ ...problem, loss: logLoss }, penalties, seed);
    return solutions.map((solution) => ({ ...solution, ...classes }));
  }),
};

export default logistic;
