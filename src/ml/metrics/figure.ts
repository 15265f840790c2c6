import { mean } from '../../math/vectors.ts';

/** A figure, or the reason why there is none. Never NaN, never a silent 0. */
export type Figure = { value: number } | { value: null; reason: string };

export function ratio(part: number, whole: number, reason: string): Figure {
  return whole > 0 ? { value: part / whole } : { value: null, reason };
}

export function meanOfDefined(figures: readonly Figure[], reason: string): Figure {
  const values = figures.flatMap(({ value }) => (value === null ? [] : [value]));
  return values.length > 0 ? { value: mean(values) } : { value: null, reason };
}
