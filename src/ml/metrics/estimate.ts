import { percentileInterval, proportionInterval, type Interval } from '../../math/intervals.ts';
import { gather, range, sum } from '../../math/vectors.ts';
import type { Figure } from './figure.ts';

/** A figure with its 95% interval, which is null when the tested cases are all of one unit. */
export type Estimate =
  { value: number; interval: Interval | null } | { value: null; reason: string };

/** `count` of `total` cases. */
export type Proportion = Estimate & { count: number; total: number };

/** Gives a figure the percentile interval of its bootstrap draws. */
export function estimate(figure: Figure, draws: readonly Figure[]): Estimate {
  if (figure.value === null) return figure;
  return { value: figure.value, interval: percentileInterval(draws.map(({ value }) => value)) };
}

/** The share of hits among the cases that `isCounted` picks; `reason` says why there may be none. */
export function proportion(
  { units, seed }: { units: Int32Array; seed: number },
  isCounted: (position: number) => boolean,
  isHit: (position: number) => boolean,
  reason: string,
): Proportion {
  const counted = range(units.length).filter(isCounted);
  const hits = new Float64Array(counted).map((position) => Number(isHit(position)));
  const [count, total] = [sum(hits), hits.length];
  if (total === 0) return { value: null, reason, count, total };
  const interval = proportionInterval(hits, gather(units, counted), seed);
  return { value: count / total, interval, count, total };
}
