/** 95% confidence intervals. */
import { bootstrap, compactUnits } from './bootstrap.ts';
import { quantile } from './quantile.ts';
import { mean, range, tally } from './vectors.ts';

export interface Interval {
  low: number;
  high: number;
}

/** The standard normal's 97.5th percentile. */
const Z = 1.959963984540054;

/** Wilson's score interval for `count` of `total` independent cases, with no continuity correction. */
export function wilsonInterval(count: number, total: number): Interval {
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const reach = (Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  return { low: count === 0 ? 0 : centre - reach, high: count === total ? 1 : centre + reach };
}

/** The middle 95% of a bootstrap's defined draws, or null when there are none. */
export function percentileInterval(draws: readonly (number | null)[]): Interval | null {
  const sorted = Float64Array.from(draws.filter((draw) => draw !== null)).sort();
  if (sorted.length === 0) return null;
  return { low: quantile(sorted, 0.025), high: quantile(sorted, 0.975) };
}

/**
 * The interval of a share of one case or more, where `hits` holds 0 to 1 for each. It is Wilson's when
 * no two cases share a unit, and otherwise a bootstrap over units. Where that cannot vary, as for 0 of
 * 36, it is Wilson's with each unit counted once.
 */
export function proportionInterval(hits: Float64Array, units: Int32Array, seed: number): Interval {
  const { unitOf, count } = compactUnits(units);
  const overUnits = wilsonInterval(mean(hits) * count, count);
  if (count === hits.length) return overUnits;
  const sizes = tally(unitOf, count);
  const unitHits = new Float64Array(count);
  for (let row = 0; row < hits.length; row++) unitHits[unitOf[row]] += hits[row];
  const resampled = percentileInterval(
    bootstrap(range(count), seed, (weights) => {
      let part = 0;
      let whole = 0;
      for (let unit = 0; unit < count; unit++) {
        part += weights[unit] * unitHits[unit];
        whole += weights[unit] * sizes[unit];
      }
      return part / whole;
    }),
  );
  return resampled && resampled.low < resampled.high ? resampled : overUnits;
}
