/** 0, 1, … length − 1. */
export function range(length: number): Int32Array {
  const indices = new Int32Array(length);
  for (let index = 0; index < length; index++) indices[index] = index;
  return indices;
}

/** The values at the given positions. */
export function gather(values: Int32Array, positions: Int32Array): Int32Array {
  const taken = new Int32Array(positions.length);
  for (let index = 0; index < positions.length; index++) taken[index] = values[positions[index]];
  return taken;
}

/** How often each of 0 … size − 1 occurs. */
export function tally(codes: Int32Array, size: number): Int32Array {
  const counts = new Int32Array(size);
  for (let index = 0; index < codes.length; index++) counts[codes[index]]++;
  return counts;
}

/** The total of the first i counts, for each i from 0 to their number. */
export function runningTotals(counts: Int32Array): Int32Array {
  const totals = new Int32Array(counts.length + 1);
  for (let index = 0; index < counts.length; index++)
    totals[index + 1] = totals[index] + counts[index];
  return totals;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** The position of the largest value; the first wins a tie. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++)
    if (values[index] > values[best]) best = index;
  return best;
}

/** Turns log-scores into probabilities, in place. A score of −∞ becomes 0. */
export function softmax(scores: Float64Array): void {
  let largest = -Infinity;
  for (let index = 0; index < scores.length; index++)
    if (scores[index] > largest) largest = scores[index];
  let total = 0;
  for (let index = 0; index < scores.length; index++)
    total += scores[index] = scores[index] === largest ? 1 : Math.exp(scores[index] - largest);
  for (let index = 0; index < scores.length; index++) scores[index] /= total;
}
