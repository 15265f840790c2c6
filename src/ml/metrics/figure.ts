/** A figure, or the reason why there is none. Never NaN, never a silent 0. */
export type Figure = { value: number } | { value: null; reason: string };

export function ratio(part: number, whole: number, reason: string): Figure {
  return whole > 0 ? { value: part / whole } : { value: null, reason };
}

export function meanOfDefined(figures: readonly Figure[], reason: string): Figure {
  let total = 0;
  let count = 0;
  for (const { value } of figures) {
    if (value === null) continue;
    total += value;
    count++;
  }
  return ratio(total, count, reason);
}
