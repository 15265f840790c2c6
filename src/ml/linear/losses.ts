import type { Loss } from './problem.ts';

/** Turns scores into probabilities and returns the log of their divisor. A lone score stands against 0. */
function normalise(scores: Float64Array): number {
  const outputs = scores.length;
  let largest = outputs === 1 ? 0 : -Infinity;
  for (let output = 0; output < outputs; output++)
    if (scores[output] > largest) largest = scores[output];
  let total = outputs === 1 ? Math.exp(-largest) : 0;
  for (let output = 0; output < outputs; output++)
    total += scores[output] = Math.exp(scores[output] - largest);
  for (let output = 0; output < outputs; output++) scores[output] /= total;
  return largest + Math.log(total);
}

/** Minus the log of the true class's probability. */
export const logLoss: Loss = {
  curvature: 0.15,

  slope(scores, target) {
    if (scores.length === 1) {
      // Two classes need only one exponential, which is most of a row's cost.
      const against = target < 0 ? scores[0] : -scores[0];
      const odds = Math.exp(-Math.abs(against));
      const error = (against > 0 ? 1 : odds) / (1 + odds);
      scores[0] = target < 0 ? error : -error;
      return Math.log(1 + odds) + (against > 0 ? against : 0);
    }
    const score = scores[target];
    const loss = normalise(scores) - score;
    scores[target]--;
    return loss;
  },

  // The duals imply probabilities, which move part of the way to the model's. The share is where the
  // dual's slope crosses 0 by the secant, with the triangular discrimination for the divergence.
  ascend(scores, target, duals, at, cost, reach) {
    normalise(scores);
    let divergence = 0;
    let squares = 0;
    for (let output = 0; output < scores.length; output++) {
      const implied = (output === target ? 1 : 0) - duals[at + output] / cost;
      const middle = (implied + scores[output]) / 2;
      const square = (scores[output] = implied - scores[output]) ** 2;
      if (square < 1e-30) continue;
      divergence += square / (scores.length === 1 ? middle * (1 - middle) + 1e-15 : middle);
      squares += square;
    }
    const step = divergence > 0 ? (cost * divergence) / (divergence + cost * reach * squares) : 0;
    for (let output = 0; output < scores.length; output++) scores[output] *= step;
    return divergence / 2;
  },
};

/** max(0, 1 − margin)² of each output against the rest. The dual step is exact (Hsieh and others 2008). */
export const squaredHinge: Loss = {
  curvature: 1,

  slope(scores, target) {
    let loss = 0;
    for (let output = 0; output < scores.length; output++) {
      const sign = output === target ? 1 : -1;
      const shortfall = Math.max(1 - sign * scores[output], 0);
      scores[output] = -2 * sign * shortfall;
      loss += shortfall * shortfall;
    }
    return loss;
  },

  ascend(scores, target, duals, at, cost, reach) {
    let gap = 0;
    for (let output = 0; output < scores.length; output++) {
      const sign = output === target ? 1 : -1;
      const dual = sign * duals[at + output];
      const shortfall = 1 - sign * scores[output];
      const implied = dual / (2 * cost);
      scores[output] = sign * Math.max((shortfall - implied) / (reach + 1 / (2 * cost)), -dual);
      gap += shortfall > 0 ? (shortfall - implied) ** 2 : implied * (implied - 2 * shortfall);
    }
    return gap / scores.length;
  },
};
