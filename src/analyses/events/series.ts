/** Event and note tables as timelines, on which each row lies where it became known. */
import type { Definition, EventTable } from '../../project/records/events.ts';
import { cellAt, toCategory, type Column } from '../../table/table.ts';
import { timelinesOf, type Timelines } from '../../table/timelines.ts';
import { readTimed, type Patients, type TimedRows } from './patients.ts';
import { columnIn, type Source } from './sources.ts';
import { isDateOnly, latest } from './times.ts';

/** The events of one table, or of one kind in it. */
export interface Series extends Timelines, Pick<EventTable, 'summaries' | 'fallback'> {
  name: string;
  /** Its position in the definition's `events`. */
  entry: number;
  /** By position on the timelines. Words are numbered, which serves a distinct count. */
  values: Float64Array | null;
}

export interface Notes extends Timelines {
  name: string;
  /** By position on the timelines. */
  texts: string[];
}

const NO_KIND = '(none)';

/** The summaries that a value column of this type allows. */
export function summariesFor(value: Pick<Column, 'type'> | null, all: EventTable['summaries']) {
  if (value?.type === 'number') return all;
  return all.filter((one) => one === 'count' || one === 'any' || (value && one === 'distinct'));
}

function linesOf({ ledger, patientOf, times }: TimedRows, rows: number[], patients: number) {
  const known = { people: new Int32Array(rows.length), times: new Float64Array(rows.length) };
  rows.forEach((row, at) => {
    if (isDateOnly(times[row]))
      ledger.note('No time of day, or 00:00; known from the end of that day', row);
    known.people[at] = patientOf[row];
    known.times[at] = latest(times[row]);
  });
  const lines = timelinesOf(known, patients);
  return { ...lines, rows: lines.rows.map((at) => rows[at]) };
}

function numbersOf(column: Column): Float64Array {
  if (column.type === 'number' || column.type === 'date') return column.values;
  return new Float64Array(toCategory(column).codes).map((code) => (code < 0 ? NaN : code));
}

/** The rows of each chosen kind. A table that is not split has one kind, with no name. */
function rowsByKind({ source, ledger, rows }: TimedRows, { kind, kinds }: EventTable) {
  if (!kind) return new Map([['', Array.from(rows)]]);
  const { levels, codes } = toCategory(columnIn(source, kind));
  const all = [...levels.toSorted(), ...(codes.includes(-1) ? [NO_KIND] : [])];
  const byKind = new Map((kinds.length > 0 ? kinds : all).map((name) => [name, [] as number[]]));
  const lists = [NO_KIND, ...levels].map((name) => byKind.get(name));
  for (const row of rows) {
    if (!lists[codes[row] + 1]?.push(row)) ledger.leaveOut('Of a kind that is not ticked', row);
  }
  return byKind;
}

export function readEvents(
  sources: readonly Source[],
  given: EventTable,
  entry: number,
  patients: Patients,
) {
  const timed = readTimed(sources, given, patients);
  const { source, ledger } = timed;
  const column = given.value ? columnIn(source, given.value) : null;
  const numbers = column && numbersOf(column);
  const series = Array.from(rowsByKind(timed, given), ([kind, rows]): Series => {
    const lines = linesOf(timed, rows, patients.ids.length);
    for (const row of rows) {
      if (numbers && Number.isNaN(numbers[row]))
        ledger.note('No value; counted, but in no summary of values', row);
    }
    return {
      ...lines,
      name: [source.name, kind || column?.name].filter(Boolean).join(' · '),
      entry,
      values: numbers && new Float64Array(lines.rows).map((row) => numbers[row]),
      summaries: summariesFor(column, given.summaries),
      fallback: given.fallback,
    };
  });
  return { series, account: ledger.account('Events') };
}

export function readNotes(
  sources: readonly Source[],
  given: Definition['notes'][number],
  patients: Patients,
) {
  const timed = readTimed(sources, given, patients);
  const { source, ledger } = timed;
  const column = columnIn(source, given.text);
  const rows: number[] = [];
  for (const row of timed.rows) {
    if (cellAt(column, row) === null) ledger.leaveOut('No text', row);
    else rows.push(row);
  }
  const lines = linesOf(timed, rows, patients.ids.length);
  const texts = Array.from(lines.rows, (row) => String(cellAt(column, row)));
  const notes: Notes = { ...lines, name: source.name, texts };
  return { notes, account: ledger.account('Notes') };
}
