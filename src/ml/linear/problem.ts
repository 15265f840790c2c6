import type { SparseMatrix } from '../../math/matrix.ts';
import type { Coefficients } from './row-kernels.ts';

/**
 * A loss on one row's scores. `target` is the output that should be high, or −1 for none. Both methods
 * answer by overwriting `scores`, so that a pass over the rows allocates nothing.
 */
export interface Loss {
  /** A typical second derivative, by which the search is scaled. */
  curvature: number;
  /** Returns the loss, and leaves its slope in `scores`. */
  slope(scores: Float64Array, target: number): number;
  /**
   * Leaves in `scores` the change to the row's dual variables, which start at `duals[at]`, and returns
   * the row's duality gap before that change, per unit of `cost`. `reach` is the row's squared length.
   */
  ascend(
    scores: Float64Array,
    target: number,
    duals: Float64Array,
    at: number,
    cost: number,
    reach: number,
  ): number;
}

/** Minimise cost × Σ weight × loss + (1 − lasso) ‖w‖² / 2 + lasso ‖w‖₁. Intercepts go unpenalised. */
export interface Problem {
  features: SparseMatrix;
  targets: Int32Array;
  weights: Float64Array;
  outputs: number;
  loss: Loss;
}

export interface Penalty {
  cost: number;
  lasso: number;
  /** How far the mean loss may stay above its least value. */
  tolerance: number;
}

export interface Solution {
  coefficients: Coefficients;
  converged: boolean;
}

/** Solves one problem under each penalty it is given, starting from the previous solution. */
export type Solver = (penalty: Penalty) => Solution;
