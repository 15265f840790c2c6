/** What logistic regression and the support vector machine share. */
import { toSparse, zeros, type DenseMatrix, type Matrix } from '../../math/matrix.ts';
import { mean, range, softmax, tally } from '../../math/vectors.ts';
import type { Training } from '../learner.ts';
import type { Setting } from '../settings.ts';
import { dualSolver, reachesOf } from './dual.ts';
import { primalSolver } from './primal.ts';
import type { Penalty, Problem, Solution } from './problem.ts';
import { scoreRow } from './row-kernels.ts';

/** Scores whose softmax is the probabilities. Of two classes, only the second has a score. */
export interface LinearModel extends Solution {
  /** The classes that had training rows. */
  present: Int32Array;
  classCount: number;
}

/** Dual ascent wins with this many columns, unless the cost times a row's squared length is large. */
const LEAST_DUAL_COLUMNS = 200;
const MOST_DUAL_STIFFNESS = 150;
/** Candidates need only be ranked, so a sweep stops sooner than a fit. */
const SWEEP_SLACK = 4;

export function costSetting(search: number[]): Setting {
  return {
    type: 'number',
    title: 'Cost of errors',
    help: 'Higher fits the training cases more closely; lower gives a simpler model.',
    default: 1,
    min: 0.0001,
    max: 10_000,
    search,
  };
}

export const toleranceSetting: Setting = {
  type: 'number',
  title: 'Tolerance',
  help: 'Training stops when the mean loss is about this close to its least value.',
  default: 0.001,
  min: 1e-12,
  max: 0.1,
};

/** The training rows with an output for each class that has any, or one output for two classes. */
export function frame({ features, labels, classes, weights }: Training) {
  const counts = tally(labels, classes.length);
  const present = range(classes.length).filter((label) => counts[label] > 0);
  const unscored = present.length === 2 ? 1 : 0;
  const outputOf = range(classes.length).map((label) => present.indexOf(label) - unscored);
  const problem = {
    features: toSparse(features),
    targets: labels.map((label) => outputOf[label]),
    weights: weights ?? new Float64Array(labels.length).fill(1),
    outputs: present.length - unscored,
  };
  return { problem, present, classCount: classes.length };
}

/** A solution for each penalty. Each starts from that of the next lower cost. */
export function solvePath(problem: Problem, penalties: Penalty[], seed: number): Solution[] {
  const reaches = reachesOf(problem);
  const suitsDual = ({ cost, lasso }: Penalty) =>
    lasso === 0 && cost * mean(reaches) <= MOST_DUAL_STIFFNESS;
  const solve =
    problem.features.columns >= LEAST_DUAL_COLUMNS && penalties.every(suitsDual)
      ? dualSolver(problem, reaches, seed)
      : primalSolver(problem);
  const solutions: Solution[] = [];
  for (const [index, penalty] of [...penalties.entries()].sort(([, a], [, b]) => a.cost - b.cost)) {
    solutions[index] = solve(penalty);
  }
  return solutions;
}

function predictLinear(
  { coefficients, present, classCount }: LinearModel,
  features: Matrix,
): DenseMatrix {
  const sparse = toSparse(features);
  const probabilities = zeros(sparse.rows, classCount);
  const shares = new Float64Array(present.length);
  const scores = shares.subarray(present.length === 2 ? 1 : 0);
  for (let row = 0; row < sparse.rows; row++) {
    shares[0] = 0;
    scoreRow(sparse, row, coefficients, scores);
    softmax(shares);
    for (let index = 0; index < present.length; index++) {
      probabilities.values[row * classCount + present[index]] = shares[index];
    }
  }
  return probabilities;
}

/** The methods of a learner that can fit a whole path of settings at once. */
export function pathLearner<Values extends { tolerance: number }>(
  fitPath: (training: Training, path: Values[], seed: number) => LinearModel[],
) {
  return {
    takesWeights: true,
    effort: 0.07,
    fit: (training: Training, settings: Values, seed: number) =>
      fitPath(training, [settings], seed)[0],
    predict: predictLinear,
    sweep(training: Training, candidates: Values[], features: Matrix, seed: number) {
      const sparse = toSparse(features);
      const path = candidates.map((values) => ({
        ...values,
        tolerance: values.tolerance * SWEEP_SLACK,
      }));
      return fitPath(training, path, seed).map((model) => predictLinear(model, sparse));
    },
    notes: ({ converged }: LinearModel) =>
      converged
        ? []
        : ['Training stopped before it had settled. A lower cost of errors settles sooner.'],
  };
}
