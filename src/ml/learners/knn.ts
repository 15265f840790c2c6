import { toSparse, type DenseMatrix, type Matrix, type SparseMatrix } from '../../math/matrix.ts';
import { tally } from '../../math/vectors.ts';
import { Refusal } from '../../refusal.ts';
import { counted } from '../../wording.ts';
import { checkCovarianceSize } from '../covariance-limit.ts';
import type { Learner, Training } from '../learner.ts';
import { DISTANCES } from '../neighbours/distances.ts';
import { neighbourShares } from '../neighbours/votes.ts';

/** The study's range, 3 to 25. */
export const NEIGHBOUR_COUNTS = Array.from({ length: 23 }, (_, index) => index + 3);
/** The most steps that classifying as many cases as were learned from may take. */
const MOST_STEPS = 4e10;

interface Values {
  k: number;
  distance: string;
}

interface Model extends Values {
  cases: SparseMatrix;
  labels: Int32Array;
  classCount: number;
}

/** These read every value of every case for each query; the rest read only the columns it has. */
const READING_ALL = ['chebyshev', 'minkowski-35', 'mahalanobis'];

function checkSize(cases: SparseMatrix, distance: string): void {
  const { rows, columns, starts, indices } = cases;
  if (distance === 'mahalanobis') checkCovarianceSize('The Mahalanobis distance', cases, 1);
  const filled = tally(indices.subarray(0, starts[rows]), columns);
  const reads = READING_ALL.includes(distance)
    ? 2 * rows * starts[rows]
    : filled.reduce((pairs, count) => pairs + count ** 2, 0);
  if (reads + 4 * rows ** 2 <= MOST_STEPS) return;
  throw new Refusal(
    `Nearest neighbours compares every pair of cases, and ${counted(rows, 'training case')} ` +
      `with ${counted(columns, 'predictor')} are too many. Use the random forest or logistic regression.`,
  );
}

function fit({ features, labels, classes }: Training, { k, distance }: Values): Model {
  const cases = toSparse(features);
  checkSize(cases, distance);
  return { k, distance, cases, labels, classCount: classes.length };
}

function vote(model: Model, features: Matrix, ks: number[]): DenseMatrix[] {
  const measure = DISTANCES[model.distance].ruler(model.cases, toSparse(features));
  return neighbourShares(model, features.rows, measure, ks);
}

/**
 * k nearest neighbours by exact search, with equal votes. Cases tied for the last places share those
 * votes. With fewer than k training cases, all of them vote.
 */
const knn: Learner<Values, Model> = {
  name: 'knn',
  title: 'Nearest neighbours',
  summary: 'Gives a case the class of the cases most like it.',
  settings: {
    k: {
      type: 'integer',
      title: 'Neighbours',
      help: 'How many of the nearest cases vote.',
      default: 5,
      min: 1,
      max: 100,
      search: NEIGHBOUR_COUNTS,
    },
    distance: {
      type: 'choice',
      title: 'Distance',
      help: 'How the likeness of two cases is measured.',
      default: 'euclidean',
      choices: Object.fromEntries(
        Object.entries(DISTANCES).map(([name, { title }]) => [name, title]),
      ),
    },
  },
  fit,
  predict: (model, features) => vote(model, features, [model.k])[0],
  // Only k declares a search, so the candidates share their distance.
  sweep: (training, candidates, features) =>
    vote(
      fit(training, candidates[0]),
      features,
      candidates.map(({ k }) => k),
    ),
};

export default knn;
