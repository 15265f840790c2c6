/**
 * Control limits and signals. Each period is held against the series' pooled level (a c-chart or p-chart
 * with exact limits), and the later half of the periods against the earlier (an exact binomial test given
 * the total). Bonferroni's rule shares one false-alarm rate between all series, periods and directions.
 */
import { binomialLimits, poissonLimits } from '../../math/count-limits.ts';
import type { Interval } from '../../math/intervals.ts';
import { sum } from '../../math/vectors.ts';
import { addedVariance, type Count } from './correction.ts';

/** The most often that chance alone gives any signal at all. */
export const FALSE_ALARMS = 0.05;
const FEWEST_PERIODS = 2;

export type Measure = 'share' | 'count';

/** What the counts of one period are out of. */
export interface Exposure {
  /** The cases whose class, or whose phrases, are known. */
  known: number;
  /** The period's length, times the share of its cases that are known. */
  days: number;
  /** Cases may be missing: the records begin within it, or more may yet arrive. */
  incomplete: false | 'start' | 'recent';
  /** Known cases that a worklist picked out from others that still wait. Any series may have them all. */
  picked: number;
}

export interface Signal {
  direction: 'rise' | 'fall';
  /** The positions of the periods that stand out, and for a shift, of those that they are held against. */
  periods: number[];
  earlier?: number[];
}

/** In cases. Null for a period that cannot be judged. */
export type Limits = (Interval & { expected: number }) | null;

interface Cell extends Exposure, Count {
  position: number;
  /** `known` for shares and `days` for counts. */
  size: number;
}

const total = (cells: Cell[], part: 'value' | 'size' | 'picked') =>
  sum(cells.map((cell) => cell[part]));
const levelOf = (cells: Cell[]) => total(cells, 'value') / total(cells, 'size');

/** What corrections add to the variance of the gap between some periods' count and their part of the whole. */
function contrastVariance(some: Cell[], others: Cell[]): number {
  const part = total(some, 'size') / (total(some, 'size') + total(others, 'size'));
  return (1 - part) ** 2 * addedVariance(some) + part ** 2 * addedVariance(others);
}

/** Moves limits outwards by `variance`, in quadrature, with Chernoff's bound as the normal quantile. */
function widened(limits: Interval, centre: number, variance: number, tail: number): Interval {
  if (variance === 0) return limits;
  const added = Math.sqrt(-2 * Math.log(tail) * variance);
  return {
    low: Math.min(limits.low, centre - Math.hypot(centre - limits.low, added)),
    high: centre + Math.hypot(limits.high - centre, added),
  };
}

/** Missing cases must not make the others look many, so counts take the higher of the two levels. */
function periodLimits(cells: Cell[], measure: Measure, tail: number): Map<number, Limits> {
  const base = measure === 'share' ? cells : cells.filter(({ incomplete }) => !incomplete);
  if (base.length < FEWEST_PERIODS) return new Map();
  const [lowLevel, highLevel] = [levelOf(base), Math.max(levelOf(base), levelOf(cells))];
  return new Map(
    cells.map((cell) => {
      const { size, picked, incomplete } = cell;
      const variance = contrastVariance(
        [cell],
        cells.filter((other) => other !== cell),
      );
      const around = (level: number) => {
        const exact =
          measure === 'share'
            ? binomialLimits(size, level, tail)
            : poissonLimits(level * size, tail);
        return widened(exact, level * size, variance, tail);
      };
      const low = incomplete ? 0 : Math.max(0, around(lowLevel).low - picked);
      const high = Math.min(around(highLevel).high + picked, measure === 'share' ? size : Infinity);
      return [cell.position, { expected: highLevel * size, low, high }];
    }),
  );
}

function shiftOf(cells: Cell[], direction: Signal['direction'], tail: number): Signal[] {
  if (cells.length < 2 * FEWEST_PERIODS) return [];
  const middle = Math.ceil(cells.length / 2);
  const [earlier, later] = [cells.slice(0, middle), cells.slice(middle)];
  const [all, chance] = [total(cells, 'value'), total(later, 'size') / total(cells, 'size')];
  const variance = contrastVariance(later, earlier);
  const exact = binomialLimits(Math.round(all), chance, tail);
  const { low, high } = widened(exact, all * chance, variance, tail);
  const [observed, picked] = [total(later, 'value'), total(cells, 'picked')];
  if (direction === 'rise' ? observed <= high + picked : observed >= low - picked) return [];
  const positions = (half: Cell[]) => half.map(({ position }) => position);
  return [{ direction, periods: positions(later), earlier: positions(earlier) }];
}

/** One of `watched` series. An incomplete period can show a rise, but never a fall. */
export function judgeSeries(
  counts: Count[],
  exposures: Exposure[],
  measure: Measure,
  watched: number,
): { limits: Limits[]; signals: Signal[] } {
  const cells = exposures
    .map((exposure, position) => {
      const size = measure === 'share' ? exposure.known : exposure.days;
      return { ...exposure, ...counts[position], position, size };
    })
    .filter(({ size }) => size > 0);
  // A quarter each: periods above, periods below, a shift up and a shift down.
  const tail = FALSE_ALARMS / watched / 4;
  const limits = periodLimits(cells, measure, tail / cells.length);
  const outliers = cells.flatMap(({ position, value }): Signal[] => {
    const { low, high } = limits.get(position) ?? { low: value, high: value };
    if (value >= low && value <= high) return [];
    return [{ direction: value > high ? 'rise' : 'fall', periods: [position] }];
  });
  const begun = cells.filter(({ incomplete }) => incomplete !== 'start');
  const complete = begun.filter(({ incomplete }) => !incomplete);
  return {
    limits: exposures.map((_, position) => limits.get(position) ?? null),
    signals: [...shiftOf(begun, 'rise', tail), ...shiftOf(complete, 'fall', tail), ...outliers],
  };
}
