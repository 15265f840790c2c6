/**
 * The log loss's gradients. Rows keep their probabilities rather than their scores, and a leaf multiplies
 * them, so no exponential is taken for a row.
 */
import * as packing from './packing.ts';
import * as workspace from './workspace.ts';

const { held, shape } = workspace;
const { GRADIENT_STEP, pack, STEPS } = packing;

/** Keeps a probability from reaching 0, where no factor could move it. */
const LEAST_SHARE = 1e-100;

/** Makes each row's shares sum to 1. */
export function normalise(classes: number): void {
  const { shares } = held;
  const { rows } = shape;
  const end = classes * rows;
  for (let row = 0; row < rows; row++) {
    let total = 0;
    for (let cell = row; cell < end; cell += rows) total += shares[cell];
    const factor = 1 / total;
    for (let cell = row; cell < end; cell += rows)
      shares[cell] = shares[cell] * factor + LEAST_SHARE;
  }
}

/** What a tree is grown on: the packed sum of all rows, and the packed units in one gradient and one hessian. */
export interface Gradients {
  total: number;
  gradientUnit: number;
  hessianUnit: number;
}

export interface Loss {
  /** Each row's class, among those present. */
  targets: Int32Array;
  /** 0 for a row that sits this round out. */
  weights: Float64Array;
  /** XGBoost doubles the hessian of the softmax. */
  curvature: number;
  penalty: number;
}

/** Packs every row's gradient and hessian for the score of class `label`. */
export function packGradients(
  { targets, weights, curvature, penalty }: Loss,
  label: number,
): Gradients {
  const { shares, packed } = held;
  const { rows } = shape;
  const first = label * rows;
  let gradients = LEAST_SHARE;
  let hessians = LEAST_SHARE;
  for (let row = 0; row < rows; row++) {
    const share = shares[(first + row) | 0];
    gradients += weights[row] * Math.abs(share - Number(targets[row] === label));
    hessians += weights[row] * share * (1 - share);
  }
  const gradientUnit = (STEPS * GRADIENT_STEP) / gradients;
  const hessianUnit = STEPS / (curvature * hessians + penalty);
  const hessianScale = curvature * hessianUnit;
  let total = 0;
  for (let row = 0; row < rows; row++) {
    const share = shares[(first + row) | 0];
    const gradient = weights[row] * (share - Number(targets[row] === label));
    const value = pack(gradient * gradientUnit, weights[row] * share * (1 - share) * hessianScale);
    packed[row] = value;
    total += value;
  }
  return { total, gradientUnit, hessianUnit };
}
