import {
  toSparse,
  zeros,
  type DenseMatrix,
  type Matrix,
  type SparseMatrix,
} from '../../math/matrix.ts';
import { tally } from '../../math/vectors.ts';
import { Refusal } from '../../refusal.ts';
import { counted } from '../../wording.ts';
import type { Learner, Training } from '../learner.ts';
import { DISTANCES } from '../neighbours/distances.ts';
import { voteCounter } from '../neighbours/votes.ts';
import { applyWhitening, fitWhitening, type Whitening } from '../neighbours/whitening.ts';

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
  whitening: Whitening | null;
}

function checkSize({ rows, columns, starts, indices }: SparseMatrix, distance: string): void {
  const entries = starts[rows];
  const shared = tally(indices.subarray(0, entries), columns).reduce(
    (pairs, filled) => pairs + filled ** 2,
    0,
  );
  const isWalked = distance === 'chebyshev' || distance === 'minkowski-35';
  const steps =
    distance === 'mahalanobis' ? rows ** 2 * columns : isWalked ? 4 * rows * entries : shared;
  if (steps + 4 * rows ** 2 <= MOST_STEPS) return;
  throw new Refusal(
    `Nearest neighbours compares every pair of cases, and ${counted(rows, 'training case')} ` +
      `with ${counted(columns, 'predictor')} are too many. Use the random forest or logistic regression.`,
  );
}

function fit({ features, labels, classes }: Training, { k, distance }: Values): Model {
  const rows = toSparse(features);
  checkSize(rows, distance);
  const whitening = distance === 'mahalanobis' ? fitWhitening(rows) : null;
  const cases = whitening ? applyWhitening(whitening, rows) : rows;
  return { k, distance, cases, labels, classCount: classes.length, whitening };
}

/** The class shares among the nearest cases, for each of `ks`. */
function vote(model: Model, features: Matrix, ks: number[]): DenseMatrix[] {
  const { cases, labels, classCount, whitening } = model;
  const queries = whitening ? applyWhitening(whitening, toSparse(features)) : toSparse(features);
  const measure = DISTANCES[model.distance].ruler(cases, queries);
  const answers = ks.map(() => zeros(queries.rows, classCount));
  const countVotes = voteCounter(labels, ks, answers);
  const distances = new Float64Array(cases.rows);
  for (let query = 0; query < queries.rows; query++) {
    measure(query, distances);
    countVotes(query, distances);
  }
  return answers;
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
