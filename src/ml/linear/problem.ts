import type { SparseMatrix } from '../../math/matrix.ts';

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
  /** A column's outputs lie side by side, so one visit to a word serves every class. Intercepts come last. */
  coefficients: Float64Array;
  converged: boolean;
}

/** Solves one problem under each penalty it is given, starting from the previous solution. */
export type Solver = (penalty: Penalty) => Solution;

/** Writes a row's scores. Outputs are summed three at a time, in registers. */
export function scoreRow(
  { starts, indices, values }: SparseMatrix,
  row: number,
  coefficients: Float64Array,
  scores: Float64Array,
): void {
  const outputs = scores.length;
  const intercepts = coefficients.length - outputs;
  const end = starts[row + 1];
  let output = 0;
  for (; output + 3 <= outputs; output += 3) {
    let first = coefficients[intercepts + output];
    let second = coefficients[intercepts + output + 1];
    let third = coefficients[intercepts + output + 2];
    for (let entry = starts[row]; entry < end; entry++) {
      const at = (Math.imul(indices[entry], outputs) + output) | 0;
      const value = values[entry];
      first += value * coefficients[at];
      second += value * coefficients[at + 1];
      third += value * coefficients[at + 2];
    }
    scores[output] = first;
    scores[output + 1] = second;
    scores[output + 2] = third;
  }
  for (; output < outputs; output++) {
    let score = coefficients[intercepts + output];
    for (let entry = starts[row]; entry < end; entry++) {
      score += values[entry] * coefficients[(Math.imul(indices[entry], outputs) + output) | 0];
    }
    scores[output] = score;
  }
}

/** Adds a row, times each output's factor, to the coefficients other than the intercepts. */
export function addRow(
  { starts, indices, values }: SparseMatrix,
  row: number,
  factors: Float64Array,
  coefficients: Float64Array,
): void {
  const outputs = factors.length;
  const end = starts[row + 1];
  let output = 0;
  for (; output + 3 <= outputs; output += 3) {
    const first = factors[output];
    const second = factors[output + 1];
    const third = factors[output + 2];
    for (let entry = starts[row]; entry < end; entry++) {
      const at = (Math.imul(indices[entry], outputs) + output) | 0;
      const value = values[entry];
      coefficients[at] += value * first;
      coefficients[at + 1] += value * second;
      coefficients[at + 2] += value * third;
    }
  }
  for (; output < outputs; output++) {
    const factor = factors[output];
    if (factor === 0) continue;
    for (let entry = starts[row]; entry < end; entry++) {
      coefficients[(Math.imul(indices[entry], outputs) + output) | 0] += values[entry] * factor;
    }
  }
}
