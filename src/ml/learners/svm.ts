import type { SparseMatrix } from '../../math/matrix.ts';
import { sum } from '../../math/vectors.ts';
import type { Learner } from '../learner.ts';
import {
  costSetting,
  frame,
  pathLearner,
  solvePath,
  toleranceSetting,
  type LinearModel,
} from '../linear/linear-model.ts';
import { squaredHinge } from '../linear/losses.ts';
import type { Problem } from '../linear/problem.ts';

interface Values {
  cost: number;
  contrast: boolean;
  tolerance: number;
}

/** The squared hinge aims at 2p − 1, so near the boundary the log-odds are twice the margin. */
const LOG_ODDS_PER_MARGIN = 2;

/** Each column's log-count ratio between the target's rows and the rest, with one added to each count. */
function contrasts({ rows, columns, starts, indices }: SparseMatrix, targets: Int32Array) {
  const inside = new Float64Array(columns).fill(1);
  const outside = new Float64Array(columns).fill(1);
  for (let row = 0; row < rows; row++) {
    const counts = targets[row] === 0 ? inside : outside;
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) counts[indices[entry]]++;
  }
  const odds = sum(outside) / sum(inside);
  const ratios = inside.map((count, column) => Math.log((odds * count) / outside[column]));
  return ratios;
}

/** One class against the rest, under each candidate's cost. */
function separate(problem: Problem, path: Values[], seed: number) {
  const penalties = path.map(({ cost, tolerance }) => ({ cost, tolerance, lasso: 0 }));
  if (!path[0].contrast) return solvePath(problem, penalties, seed);
  const { indices, values } = problem.features;
  const ratios = contrasts(problem.features, problem.targets);
  const scaled = new Float64Array(values.length);
  for (let entry = 0; entry < values.length; entry++)
    scaled[entry] = values[entry] * ratios[indices[entry]];
  const solutions = solvePath(
    { ...problem, features: { ...problem.features, values: scaled } },
    penalties,
    seed,
  );
  for (const { coefficients } of solutions)
    ratios.forEach((ratio, column) => (coefficients[column] *= ratio));
  return solutions;
}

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
    const { outputs, features } = problem;
    const size = (features.columns + 1) * outputs;
    const models = path.map(() => ({
      ...classes,
      coefficients: new Float64Array(size),
      converged: true,
    }));
    for (let output = 0; output < outputs; output++) {
      const targets = problem.targets.map((target) => (target === output ? 0 : -1));
      const binary = { ...problem, targets, outputs: 1, loss: squaredHinge };
      separate(binary, path, seed).forEach(({ coefficients, converged }, candidate) => {
        const model = models[candidate];
        model.converged &&= converged;
        for (let column = 0; column < coefficients.length; column++) {
          model.coefficients[column * outputs + output] =
            LOG_ODDS_PER_MARGIN * coefficients[column];
        }
      });
    }
    return models;
  }),
};

export default svm;
