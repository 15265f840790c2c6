/**
 * The loops in which a linear model spends its time. A column's outputs lie side by side, and a walk
 * along a row costs more than the sums made on the way, so one walk serves six outputs, held in registers.
 * A walk may overshoot the last output by two: it then reads values that go unused, and adds zeros.
 */
import type { SparseMatrix } from '../../math/matrix.ts';

/** Column after column, then the intercepts. Single precision keeps twice as many words in the cache. */
export type Coefficients = Float32Array | Float64Array;

/** A lone output's score, without its intercept. Four at a time, since the checks on each turn cost more than its sums. */
function scoreOne(
  { starts, indices, values }: SparseMatrix,
  row: number,
  coefficients: Coefficients,
) {
  const end = starts[row + 1];
  let entry = starts[row];
  let score = 0;
  for (; entry + 3 < end; entry += 4) {
    score +=
      values[entry] * coefficients[indices[entry]] +
      values[entry + 1] * coefficients[indices[entry + 1]] +
      values[entry + 2] * coefficients[indices[entry + 2]] +
      values[entry + 3] * coefficients[indices[entry + 3]];
  }
  for (; entry < end; entry++) score += values[entry] * coefficients[indices[entry]];
  return score;
}

function addOne(
  { starts, indices, values }: SparseMatrix,
  row: number,
  factor: number,
  coefficients: Coefficients,
): void {
  const end = starts[row + 1];
  let entry = starts[row];
  for (; entry + 3 < end; entry += 4) {
    coefficients[indices[entry]] += values[entry] * factor;
    coefficients[indices[entry + 1]] += values[entry + 1] * factor;
    coefficients[indices[entry + 2]] += values[entry + 2] * factor;
    coefficients[indices[entry + 3]] += values[entry + 3] * factor;
  }
  for (; entry < end; entry++) coefficients[indices[entry]] += values[entry] * factor;
}

function scoreSeveral(
  { starts, indices, values }: SparseMatrix,
  row: number,
  coefficients: Coefficients,
  scores: Float64Array,
): void {
  const outputs = scores.length;
  const start = starts[row];
  const end = starts[row + 1];
  const intercepts = coefficients.length - outputs;
  for (let first = 0; first < outputs; first += 6) {
    const left = outputs - first;
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0;
    for (let entry = start; entry < end; entry++) {
      const at = (Math.imul(indices[entry], outputs) + first) | 0;
      const value = values[entry];
      a += value * coefficients[at];
      if (left < 2) continue;
      b += value * coefficients[at + 1];
      c += value * coefficients[at + 2];
      if (left < 4) continue;
      d += value * coefficients[at + 3];
      e += value * coefficients[at + 4];
      f += value * coefficients[at + 5];
    }
    scores[first] = a;
    if (left > 1) scores[first + 1] = b;
    if (left > 2) scores[first + 2] = c;
    if (left > 3) scores[first + 3] = d;
    if (left > 4) scores[first + 4] = e;
    if (left > 5) scores[first + 5] = f;
  }
  for (let output = 0; output < outputs; output++)
    scores[output] += coefficients[intercepts + output];
}

function addSeveral(
  { starts, indices, values }: SparseMatrix,
  row: number,
  factors: Float64Array,
  coefficients: Coefficients,
): void {
  const outputs = factors.length;
  const start = starts[row];
  const end = starts[row + 1];
  for (let first = 0; first < outputs; first += 6) {
    const left = outputs - first;
    const a = factors[first];
    const b = left > 1 ? factors[first + 1] : 0;
    const c = left > 2 ? factors[first + 2] : 0;
    const d = left > 3 ? factors[first + 3] : 0;
    const e = left > 4 ? factors[first + 4] : 0;
    const f = left > 5 ? factors[first + 5] : 0;
    for (let entry = start; entry < end; entry++) {
      const at = (Math.imul(indices[entry], outputs) + first) | 0;
      const value = values[entry];
      coefficients[at] += value * a;
      if (left < 2) continue;
      coefficients[at + 1] += value * b;
      coefficients[at + 2] += value * c;
      if (left < 4) continue;
      coefficients[at + 3] += value * d;
      coefficients[at + 4] += value * e;
      coefficients[at + 5] += value * f;
    }
  }
}

/** Writes a row's scores. */
export function scoreRow(
  features: SparseMatrix,
  row: number,
  coefficients: Coefficients,
  scores: Float64Array,
): void {
  if (scores.length > 1) scoreSeveral(features, row, coefficients, scores);
  else scores[0] = scoreOne(features, row, coefficients) + coefficients[coefficients.length - 1];
}

/** Adds a row, times each output's factor, to the coefficients other than the intercepts. */
export function addRow(
  features: SparseMatrix,
  row: number,
  factors: Float64Array,
  coefficients: Coefficients,
): void {
  if (factors.length > 1) addSeveral(features, row, factors, coefficients);
  else addOne(features, row, factors[0], coefficients);
}
