/** The predictors of patient-days: what is fixed, and summaries of the events in each window. */
import { gather } from '../../math/vectors.ts';
import { Refusal } from '../../refusal.ts';
import { takeCells, type Column, type NumberColumn } from '../../table/table.ts';
import { timelinesOf } from '../../table/timelines.ts';
import { summariseWindows, type Summary } from '../../table/windows.ts';
import { counted, wholeNumber } from '../../wording.ts';
import type { Series } from './series.ts';
import type { Study } from './study.ts';

export const SUMMARY_TITLES: Record<Summary, string> = {
  count: 'count',
  distinct: 'distinct count',
  any: 'any',
  sum: 'sum',
  mean: 'mean',
  minimum: 'minimum',
  maximum: 'maximum',
  variance: 'variance',
  earliest: 'earliest',
  latest: 'latest',
  change: 'change per day',
};

const needsValue = (summary: Summary) => summary !== 'count' && summary !== 'any';

export function predictorCount({ fixed, series, definition }: Study): number {
  const summaries = series.reduce((total, one) => total + one.summaries.length, 0);
  return fixed.length + summaries * definition.windows.length;
}

/** Refuses before any memory is taken. `purpose` follows "too many". */
export function checkCells(rows: number, columns: number, most: number, purpose: string): void {
  if (rows * columns <= most) return;
  throw new Refusal(
    `${counted(rows, 'patient-day')} with ${counted(columns, 'predictor')} are too many ${purpose}: ` +
      `there is room for ${wholeNumber(Math.floor(most / rows))} predictors. Tick fewer windows, summaries or kinds, or narrow the dates.`,
  );
}

/** Only the events of patients `first` to `last` are read, so a page of days costs little. */
function eventsOf({ starts, times, values }: Series, first: number, last: number) {
  const [from, to] = [starts[first], starts[last + 1]];
  const people = new Int32Array(to - from);
  for (let patient = first; patient <= last; patient++)
    people.fill(patient - first, starts[patient] - from, starts[patient + 1] - from);
  return { people, times: times.subarray(from, to), values: values?.subarray(from, to) };
}

function windowColumns({ days, series, definition }: Study, rows: Int32Array): NumberColumn[] {
  const patients = gather(days.patients, rows);
  const first = patients.reduce((a, b) => Math.min(a, b), patients.at(0) ?? 0);
  const last = patients.reduce((a, b) => Math.max(a, b), first - 1);
  const people = last - first + 1;
  const times = new Float64Array(rows).map((row) => days.times[row]);
  const at = timelinesOf({ people: patients.map((patient) => patient - first), times }, people);
  const { windows } = definition;
  return series.flatMap((one) => {
    const { values, ...events } = eventsOf(one, first, last);
    const fallback = one.fallback === 'zero' ? 0 : NaN;
    // An event with no value still happened, so counting reads no values.
    return [false, true].flatMap((readsValues) => {
      const summaries = one.summaries.filter((summary) => needsValue(summary) === readsValues);
      if (summaries.length === 0) return [];
      const read = readsValues ? { ...events, values } : events;
      const columns = summariseWindows({ people, events: read, at, windows, summaries, fallback });
      return summaries.flatMap((summary, position) =>
        windows.map((window, index) => ({
          type: 'number' as const,
          name: `${one.name}: ${SUMMARY_TITLES[summary]}, ${counted(window, 'day')}`,
          values: columns[index][position],
        })),
      );
    });
  });
}

/** Nothing is learned here, so a day's values do not depend on which other days are asked for. */
export function predictorColumns(study: Study, rows: Int32Array): Column[] {
  return [...study.fixed.map((column) => takeCells(column, rows)), ...windowColumns(study, rows)];
}
