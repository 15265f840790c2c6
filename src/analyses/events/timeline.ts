/** One patient's record as one prediction time saw it: which events fed that day, and which did not. */
import { DAY } from '../../table/dates.ts';
import { cellAt, type Cell } from '../../table/table.ts';
import { firstFrom, type Timelines } from '../../table/timelines.ts';

import { predictorColumns } from './predictors.ts';
import { columnIn, rowNumber, sourceOf, valuesIn, type Source } from './sources.ts';
import type { Study } from './study.ts';
import { HOUR, instantText, isDateOnly, latest, recordedText } from './times.ts';

export interface TimelineEvent {
  key: string;
  /** Its position in `lanes`. */
  lane: number;
  when: string;
  /** Days from the prediction time to when it became known. */
  offset: number;
  value: Cell;
  /** The row of its table. */
  row: number | null;
  /** The shortest window that holds it, or null if it fed nothing. Every longer window holds it too. */
  window: number | null;
  /** What it was used for, or why it was not. */
  use: string;
}

export interface Timeline {
  patient: string;
  when: string;
  dayOfStay: number;
  /** Null for a current day, whose look-ahead is still open. */
  hasOutcome: boolean | null;
  outcomeWhen: string | null;
  /** Of events and of notes, rising. */
  windows: number[];
  lookAheadDays: number;
  lanes: string[];
  /** Latest first. */
  events: TimelineEvent[];
  predictors: { name: string; value: Cell }[];
}

type Unplaced = Omit<TimelineEvent, 'key' | 'lane'>;

function useOf(window: number | null, windows: number[], recorded: number, time: number): string {
  if (window !== null)
    return window === windows.at(-1) ? `Yes: ${window} d` : `Yes: ${window}–${windows.at(-1)} d`;
  if (latest(recorded) < time) return windows.length > 0 ? 'No: too old' : 'No: no summary';
  return isDateOnly(recorded) && recorded <= time ? 'No: no time of day' : 'No: not yet known';
}

/** Uses the search that the summaries use, so the two cannot disagree about a boundary. */
function laneOf(
  lines: Timelines,
  source: Source,
  columns: { time: string; value: string | null },
  windows: number[],
  [patient, time]: [number, number],
): Unplaced[] {
  const recorded = valuesIn(source, columns.time, 'date');
  const values = columns.value ? columnIn(source, columns.value) : null;
  const end = firstFrom(lines, patient, time);
  const firsts = windows.map((days) => firstFrom(lines, patient, time - days * DAY));
  const first = lines.starts[patient];
  return Array.from(lines.rows.subarray(first, lines.starts[patient + 1]), (row, index) => {
    const at = first + index;
    const window = windows.find((_, which) => at >= firsts[which] && at < end) ?? null;
    return {
      when: recordedText(recorded[row]),
      offset: (lines.times[at] - time) / DAY,
      value: values && cellAt(values, row),
      row: rowNumber(source, row),
      window,
      use: useOf(window, windows, recorded[row], time),
    };
  });
}

export function timelineOf(sources: readonly Source[], study: Study, row: number): Timeline {
  const { definition, days } = study;
  const day: [number, number] = [days.patients[row], days.times[row]];
  const [patient, time] = day;
  const windows = definition.windows.toSorted((a, b) => a - b);
  const mark = (at: number, value: string, use = 'No'): Unplaced => {
    const offset = (latest(at) - time) / DAY;
    return { when: recordedText(at), offset, value, row: null, window: null, use };
  };
  const stays = study.stays.filter((stay) => stay.patient === patient);
  const lanes = [
    {
      name: 'Stays',
      events: stays.flatMap(({ admitted, discharged }) => [
        mark(
          admitted,
          'Admitted',
          latest(admitted) <= time && time < discharged ? 'Day of stay' : 'No',
        ),
        ...(discharged < Infinity ? [mark(discharged, 'Discharged')] : []),
      ]),
    },
    {
      name: 'Outcome',
      events: study.outcomes[patient].map((at) =>
        mark(at, '', at === days.outcomes[row] ? 'The label only' : 'No'),
      ),
    },
    ...study.series.map((series) => {
      const given = definition.events[series.entry];
      const read = series.summaries.length > 0 ? windows : [];
      return {
        name: series.name,
        events: laneOf(series, sourceOf(sources, given.table), given, read, day),
      };
    }),
    ...study.notes.map((notes, entry) => {
      const { table, text, ...given } = definition.notes[entry];
      const columns = { ...given, value: text };
      const events = laneOf(notes, sourceOf(sources, table), columns, [definition.words.days], day);
      return { name: notes.name, events };
    }),
  ].filter(({ events }) => events.length > 0);
  const outcome = days.outcomes[row];
  const noteWindows = study.notes.length > 0 ? [definition.words.days] : [];
  return {
    patient: study.ids[patient],
    when: instantText(time),
    dayOfStay: days.dayOfStay[row],
    hasOutcome: row < study.labelled ? !Number.isNaN(outcome) : null,
    outcomeWhen: Number.isNaN(outcome) ? null : recordedText(outcome),
    windows: [...new Set([...windows, ...noteWindows])].sort((a, b) => a - b),
    lookAheadDays: (definition.cohort.lookAheadHours * HOUR) / DAY,
    lanes: lanes.map(({ name }) => name),
    events: lanes
      .flatMap(({ events }, lane) =>
        events.map((one, at) => ({ ...one, lane, key: `${lane} ${at}` })),
      )
      .sort((a, b) => b.offset - a.offset),
    predictors: predictorColumns(study, Int32Array.of(row)).map((column) => ({
      name: column.name,
      value: cellAt(column, 0),
    })),
  };
}
