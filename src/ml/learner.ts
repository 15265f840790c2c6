import type { DenseMatrix, Matrix } from '../math/matrix.ts';
import type { Declared, Settings } from './settings.ts';

/** Labelled rows. A class may have no rows here: it then gets probability 0. */
export interface Training {
  features: Matrix;
  /** Positions in `classes`. */
  labels: Int32Array;
  classes: readonly string[];
  /** How much each row counts, 1 on average. Given only to a learner that `takesWeights`. */
  weights?: Float64Array;
}

/** A way to learn classes. It takes dense and sparse matrices alike, and changes neither. */
export interface Learner<Values = Settings, Model = unknown> {
  /** The name in plans and on the command line. */
  name: string;
  title: string;
  /** One plain line for the form. */
  summary: string;
  settings: Declared<Values>;
  takesWeights?: boolean;
  /** It is given NaN for a missing number, where other learners get the value filled in. */
  takesMissing?: boolean;
  /** Its time for each cell of a table, as a share of a forest's; 1 unless given. It decides when threads are worth starting. */
  effort?: number;
  /** Returns plain data, which can be posted to a worker and saved. The seed decides all chance. */
  fit(training: Training, settings: Values, seed: number): Model;
  /** A row of class probabilities for each row of features. */
  predict(model: Model, features: Matrix): DenseMatrix;
  /** What `fit` and `predict` would give under each candidate, where one fit can serve them all. */
  sweep?(training: Training, candidates: Values[], features: Matrix, seed: number): DenseMatrix[];
  /** What the reader of a result should know about this fit, such as that it was regularised. */
  notes?(model: Model): string[];
  /** A rough time for one fit, given by a learner slow enough to need a warning. */
  estimateSeconds?(shape: { rows: number; columns: number }, settings: Values): number;
}
