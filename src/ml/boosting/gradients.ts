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

function totalError({ targets, weights }: Loss, label: number): number {
  const { shares } = held;
  const { rows } = shape;
  const first = Math.imul(label, rows);
  let total = 0;
  for (let row = 0; row < rows; row++) {
    total += weights[row] * Math.abs(shares[(first + row) | 0] - Number(targets[row] === label));
  }
  return total;
}

function packRows(
  { targets, weights }: Loss,
  label: number,
  gradientUnit: number,
  hessianUnit: number,
): number {
  const { shares, packed } = held;
  const { rows } = shape;
  const first = Math.imul(label, rows);
  let total = 0;
  for (let row = 0; row < rows; row++) {
    const share = shares[(first + row) | 0];
    const gradient = weights[row] * (share - Number(targets[row] === label));
    const value = pack(gradient * gradientUnit, weights[row] * share * (1 - share) * hessianUnit);
    packed[row] = value;
    total += value;
  }
  return total;
}

/** Packs every row's gradient and hessian for the score of class `label`. */
export function packGradients(loss: Loss, label: number): Gradients {
  // No row's hessian is more than the curvature times its error, so one total bounds both sums.
  const error = totalError(loss, label) + LEAST_SHARE;
  const gradientUnit = (STEPS * GRADIENT_STEP) / error;
  const hessianUnit = STEPS / (loss.curvature * error + loss.penalty);
  const total = packRows(loss, label, gradientUnit, loss.curvature * hessianUnit);
  return { total, gradientUnit, hessianUnit };
}
