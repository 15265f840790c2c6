/**
 * Summaries of each person's events in `[t − window, t)`. The window slides along a person's prediction
 * times, so the work is in proportion to events plus times, however long the window is.
 */
import { DAY } from './dates.ts';
import { takeNumbers } from './table.ts';
import { timelinesOf, type Timed, type Timelines } from './timelines.ts';

export const SUMMARIES = [
  'count',
  'distinct',
  'any',
  'sum',
  'mean',
  'minimum',
  'maximum',
  'variance',
  'earliest',
  'latest',
  'change',
] as const;

/** `variance` is the sample variance, and `change` the least-squares slope per day. */
export type Summary = (typeof SUMMARIES)[number];

export interface WindowRequest {
  /** How many people there are. */
  people: number;
  /** An event whose value is NaN does not count. Without `values`, each event's value is 1. */
  events: Timed & { values?: Float64Array };
  /** The prediction times, from `timelinesOf`. None may have been left out. */
  at: Timelines;
  /** In days. */
  windows: readonly number[];
  summaries: readonly Summary[];
  /** Stands for a summary that has too few events. `count`, `distinct` and `any` are then 0. */
  fallback: number;
}

/** The events' values and times, in the order of their timelines. */
interface Series {
  values: Float64Array;
  times: Float64Array;
}

/** For each prediction time, in the order of their timelines, its events from `firsts` up to `ends`. */
interface Spans {
  firsts: Int32Array;
  ends: Int32Array;
  /** Where each prediction time's summaries go. */
  rows: Int32Array;
}

type Columns = Partial<Record<Summary, Float64Array>>;

function positionsBefore(events: Timelines, at: Timelines, back: number): Int32Array {
  const positions = new Int32Array(at.rows.length);
  for (let person = 0; person < at.starts.length - 1; person++) {
    let position = events.starts[person];
    const end = events.starts[person + 1];
    for (let time = at.starts[person]; time < at.starts[person + 1]; time++) {
      while (position < end && events.times[position] < at.times[time] - back) position++;
      positions[time] = position;
    }
  }
  return positions;
}

function readEnds({ values }: Series, { firsts, ends, rows }: Spans, columns: Columns): void {
  const { count, any, earliest, latest } = columns;
  for (let time = 0; time < rows.length; time++) {
    const first = firsts[time];
    const end = ends[time];
    const row = rows[time];
    if (first === end) continue;
    if (count) count[row] = end - first;
    if (any) any[row] = 1;
    if (earliest) earliest[row] = values[first];
    if (latest) latest[row] = values[end - 1];
  }
}

/** Equal values get one code. */
function codesOf(values: Float64Array): Int32Array {
  const codeOf = new Map<number, number>();
  const codes = new Int32Array(values.length);
  for (let at = 0; at < values.length; at++) {
    let code = codeOf.get(values[at]);
    if (code === undefined) codeOf.set(values[at], (code = codeOf.size));
    codes[at] = code;
  }
  return codes;
}

function countDistinct(
  codes: Int32Array,
  { firsts, ends, rows }: Spans,
  column: Float64Array,
): void {
  const held = new Int32Array(codes.length);
  let [left, right, distinct] = [0, 0, 0];
  for (let time = 0; time < rows.length; time++) {
    const first = firsts[time];
    for (; left < first && left < right; left++) if (--held[codes[left]] === 0) distinct--;
    if (right < first) left = right = first;
    for (; right < ends[time]; right++) if (held[codes[right]]++ === 0) distinct++;
    column[rows[time]] = distinct;
  }
}

// The totals of a stretch of events. Gaps and lags are values and times less those of one event.
const [SUM, MINIMUM, MAXIMUM, GAPS, GAP_SQUARES, LAGS, LAG_SQUARES, PRODUCTS] = [
  0, 1, 2, 3, 4, 5, 6, 7,
];
const TOTALS = 8;
const NO_EVENTS = Float64Array.of(0, Infinity, -Infinity, 0, 0, 0, 0, 0);

/** Writes at `to` the totals at `from` with one more event. */
function addEvent(
  totals: Float64Array,
  from: number,
  to: number,
  value: number,
  gap: number,
  lag: number,
) {
  totals[to + SUM] = totals[from + SUM] + value;
  totals[to + MINIMUM] = value < totals[from + MINIMUM] ? value : totals[from + MINIMUM];
  totals[to + MAXIMUM] = value > totals[from + MAXIMUM] ? value : totals[from + MAXIMUM];
  totals[to + GAPS] = totals[from + GAPS] + gap;
  totals[to + GAP_SQUARES] = totals[from + GAP_SQUARES] + gap * gap;
  totals[to + LAGS] = totals[from + LAGS] + lag;
  totals[to + LAG_SQUARES] = totals[from + LAG_SQUARES] + lag * lag;
  totals[to + PRODUCTS] = totals[from + PRODUCTS] + gap * lag;
}

const both = (totals: Float64Array, tail: number, total: number) =>
  totals[total] + totals[tail + total];

/** Summarises the `count` events whose totals lie in two parts, at 0 and at `tail`. */
function writeTotals(
  totals: Float64Array,
  tail: number,
  count: number,
  columns: Columns,
  row: number,
) {
  const { sum, mean, minimum, maximum, variance, change } = columns;
  if (sum) sum[row] = both(totals, tail, SUM);
  if (mean) mean[row] = both(totals, tail, SUM) / count;
  if (minimum) minimum[row] = Math.min(totals[MINIMUM], totals[tail + MINIMUM]);
  if (maximum) maximum[row] = Math.max(totals[MAXIMUM], totals[tail + MAXIMUM]);
  const gaps = both(totals, tail, GAPS);
  const lags = both(totals, tail, LAGS);
  if (variance && count > 1)
    variance[row] = (both(totals, tail, GAP_SQUARES) - (gaps * gaps) / count) / (count - 1);
  const spread = both(totals, tail, LAG_SQUARES) - (lags * lags) / count;
  if (change && spread > 0)
    change[row] = (DAY * (both(totals, tail, PRODUCTS) - (gaps * lags) / count)) / spread;
}

/**
 * A window is split after a pivot event. Totals back from the pivot are kept for every length, and those
 * after it grow as the window slides; once the pivot drops out, the latest event becomes the next.
 * Nothing is ever subtracted, and squares are taken about the pivot, so no precision is lost.
 */
function slideTotals({ values, times }: Series, { firsts, ends, rows }: Spans, columns: Columns) {
  let longest = 0;
  for (let time = 0; time < rows.length; time++)
    longest = Math.max(longest, ends[time] - firsts[time]);
  const totals = new Float64Array((longest + 1) * TOTALS);
  let [pivot, reached] = [-1, 0];
  for (let time = 0; time < rows.length; time++) {
    const first = firsts[time];
    const end = ends[time];
    if (first === end) continue;
    if (first > pivot) {
      pivot = (reached = end) - 1;
      for (let total = 0; total < TOTALS; total++) totals[total] = NO_EVENTS[total];
      for (let at = pivot, from = 0; at >= first; at--, from += TOTALS) {
        const value = values[at];
        addEvent(
          totals,
          from,
          from + TOTALS,
          value,
          value - values[pivot],
          times[at] - times[pivot],
        );
      }
    }
    for (; reached < end; reached++) {
      const value = values[reached];
      addEvent(totals, 0, 0, value, value - values[pivot], times[reached] - times[pivot]);
    }
    writeTotals(totals, (pivot - first + 1) * TOTALS, end - first, columns, rows[time]);
  }
}

const COUNTS: readonly Summary[] = ['count', 'distinct', 'any'];
const WITHOUT_TOTALS: readonly Summary[] = [...COUNTS, 'earliest', 'latest'];

/** A column for each window and summary, as `[window][summary]`, with a row for each prediction time. */
export function summariseWindows(request: WindowRequest): Float64Array[][] {
  const { people, events, at, windows, summaries, fallback } = request;
  const lines = timelinesOf(events, people, events.values);
  const values = events.values
    ? takeNumbers(events.values, lines.rows)
    : new Float64Array(lines.rows.length).fill(1);
  const series = { values, times: lines.times };
  const codes = summaries.includes('distinct') ? codesOf(values) : undefined;
  const ends = positionsBefore(lines, at, 0);
  return windows.map((days) => {
    const spans = { firsts: positionsBefore(lines, at, days * DAY), ends, rows: at.rows };
    const columns: Columns = {};
    for (const summary of summaries)
      columns[summary] = new Float64Array(at.rows.length).fill(
        COUNTS.includes(summary) ? 0 : fallback,
      );
    readEnds(series, spans, columns);
    if (codes) countDistinct(codes, spans, columns.distinct!);
    if (summaries.some((summary) => !WITHOUT_TOTALS.includes(summary)))
      slideTotals(series, spans, columns);
    return summaries.map((summary) => columns[summary]!);
  });
}
