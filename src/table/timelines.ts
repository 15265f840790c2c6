/** Timed rows, put in order person by person. */

/** Events or prediction times, in any order. A person is a number from 0 up, or −1 for nobody. */
export interface Timed {
  people: Int32Array;
  /** Milliseconds; NaN where unknown. */
  times: Float64Array;
}

export interface Timelines {
  /** Person `p` has the positions from `starts[p]` up to `starts[p + 1]`. */
  starts: Int32Array;
  /** The row at each position, and its time. Rows of one time keep their order. */
  rows: Int32Array;
  times: Float64Array;
}

const PERIODS = 2 ** 14;

/** A stable counting sort of `rows` by the key of each row. */
function sortByKey(rows: Int32Array, keys: Int32Array, size: number) {
  const starts = new Int32Array(size + 1);
  for (let at = 0; at < rows.length; at++) starts[keys[rows[at]] + 1]++;
  for (let key = 0; key < size; key++) starts[key + 1] += starts[key];
  const next = starts.slice();
  const sorted = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) sorted[next[keys[rows[at]]]++] = rows[at];
  return { starts, sorted };
}

/** Nearly in order of time, so that few people need a comparing sort afterwards. */
function roughlyByTime(rows: Int32Array, times: Float64Array): Int32Array {
  let [first, last] = [Infinity, -Infinity];
  for (let at = 0; at < rows.length; at++) {
    first = Math.min(first, times[rows[at]]);
    last = Math.max(last, times[rows[at]]);
  }
  const scale = (PERIODS - 1) / (last - first || 1);
  const periods = new Int32Array(times.length);
  for (let row = 0; row < times.length; row++) periods[row] = (times[row] - first) * scale;
  return sortByKey(rows, periods, PERIODS).sorted;
}

/** Fills `ordered` with the rows' times, and says whether they rise. */
function gatherTimes(ordered: Float64Array, times: Float64Array, rows: Int32Array): boolean {
  let rises = true;
  for (let at = 0; at < rows.length; at++) {
    ordered[at] = times[rows[at]];
    if (at > 0 && ordered[at] < ordered[at - 1]) rises = false;
  }
  return rises;
}

/** Rows with no person or no time are left out, and so are those whose `values` are NaN. */
export function timelinesOf({ people, times }: Timed, count: number, values = times): Timelines {
  const usable = new Int32Array(people.length);
  let size = 0;
  for (let row = 0; row < people.length; row++) {
    if (people[row] >= 0 && !Number.isNaN(times[row] + values[row])) usable[size++] = row;
  }
  const { starts, sorted } = sortByKey(
    roughlyByTime(usable.subarray(0, size), times),
    people,
    count,
  );
  const ordered = new Float64Array(size);
  for (let person = 0; person < count; person++) {
    const ownRows = sorted.subarray(starts[person], starts[person + 1]);
    const ownTimes = ordered.subarray(starts[person], starts[person + 1]);
    if (gatherTimes(ownTimes, times, ownRows)) continue;
    // An array's sort takes linear time on rows that are nearly in order.
    ownRows.set(Array.from(ownRows).sort((a, b) => times[a] - times[b]));
    gatherTimes(ownTimes, times, ownRows);
  }
  return { starts, rows: sorted, times: ordered };
}

/** The first of a person's positions whose time is not before `time`, or the end of their positions. */
export function firstFrom({ starts, times }: Timelines, person: number, time: number): number {
  let [low, high] = [starts[person], starts[person + 1]];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (times[middle] < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A person's rows in `[from, to)`, earliest first. */
export function rowsBetween(
  lines: Timelines,
  person: number,
  from: number,
  to: number,
): Int32Array {
  return lines.rows.subarray(firstFrom(lines, person, from), firstFrom(lines, person, to));
}
