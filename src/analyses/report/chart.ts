/** A chart as plain data. An analysis describes it; the page draws it and exports it. */
import type { Interval } from '../../math/intervals.ts';

export interface Axis {
  title: string;
  /** Shows 0.5 as 50%. */
  percent?: boolean;
  /** Unless given, it runs from 0 to a round number past the data. */
  range?: [number, number];
  /** Cuts off what lies outside `range`. Otherwise the axis grows to hold it. */
  clips?: boolean;
  /** The names of positions 0, 1, 2 and so on, such as periods. */
  names?: string[];
}

export interface Point {
  x: number;
  /** Null leaves a gap. */
  y: number | null;
  /** Drawn as a band around the series. */
  interval?: Interval | null;
}

export interface Series {
  name: string;
  points: Point[];
  /**
   * `curve` has no dots and `marks` no line; `reference` is grey and dashed, for a baseline or limit. A
   * `histogram` is filled from each point to the next, so its last point only closes the last bin.
   */
  look?: 'line' | 'curve' | 'steps' | 'histogram' | 'dashed' | 'marks' | 'reference';
  /** Which of the series colours it takes; by default, that of its position. */
  colour?: number;
}

export interface Bar {
  name: string;
  value: number;
}

interface Described {
  title: string;
  /** What the chart shows, in a sentence or two: its caption and its text alternative. */
  description: string;
  x: Axis;
}

export interface LineChart extends Described {
  y: Axis;
  series: Series[];
}

/** Horizontal bars, from the top down. */
export interface BarChart extends Described {
  bars: Bar[];
}

export type ChartData = LineChart | BarChart;
