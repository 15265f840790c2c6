import { bootstrap } from '../../math/bootstrap.ts';
import { percentileInterval, type Interval } from '../../math/intervals.ts';
import type { Figure } from '../../ml/metrics/figure.ts';

export type Estimate = Figure & { interval: Interval | null };

const SEED = 1;

/**
 * Figures with percentile intervals, from one bootstrap over units. `figures` receives how often each
 * case was drawn. A figure that no draw can move, such as perfect agreement, gets no interval.
 */
export function estimates(
  units: Int32Array,
  figures: (weights: Int32Array) => Figure[],
): Estimate[] {
  const draws = bootstrap(units, SEED, figures);
  return figures(new Int32Array(units.length).fill(1)).map((figure, index) => {
    const interval = percentileInterval(draws.map((draw) => draw[index].value));
    return {
      ...figure,
      interval: interval && interval.high - interval.low > 1e-9 ? interval : null,
    };
  });
}
