/**
 * Rows that score above this are flagged: the highest share ν of them. Rows with equal scores are treated
 * alike, so a tie across the line is left out unless that would flag none though the scores differ.
 */
export function thresholdOf(scores: Float64Array, nu: number): number {
  const sorted = scores.toSorted();
  const count = Math.round(nu * sorted.length);
  if (count >= sorted.length && sorted[0] < sorted[count - 1]) return -Infinity;
  const highest = sorted[sorted.length - 1];
  const line = sorted[Math.max(0, sorted.length - count - 1)];
  if (count === 0 || line < highest) return line;
  return sorted.findLast((score) => score < highest) ?? highest;
}
