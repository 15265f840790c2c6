import type { Matrix } from '../math/matrix.ts';
import type { Training } from './learner.ts';

/** A change of scale, learned on training rows and applied to any. It keeps the columns in place and their values in order; one that it drops becomes 0. */
export interface Step<Fitted = unknown> {
  name: string;
  fit(training: Training): Fitted;
  apply(fitted: Fitted, features: Matrix): Matrix;
}
