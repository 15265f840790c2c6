/** Who the patients are, and which of them each row of another table is about. */
import { range } from '../../math/vectors.ts';
import type { Definition } from '../../project/records/events.ts';
import { positionsIn } from '../../table/keys.ts';
import { cellAt, isMissingAt, toCategory, type Column } from '../../table/table.ts';
import { columnIn, Ledger, sourceOf, valuesIn, type Source } from './sources.ts';
import { ageAt } from './times.ts';

export interface Patients {
  /** Sorted, so that the order of a file's rows decides no split. */
  ids: string[];
  /** Why an id that is not among them is left out. */
  unknown: string;
  /** The row of each of `ids` in the patients' table. */
  rows: Int32Array;
  sex: Column | null;
  fields: Column[];
  /** Null when the patients' table tells no age. */
  ageAt: ReturnType<typeof ageReader> | null;
}

const NO_ID = 'No patient id';
/** A number from here up is a year of birth, and a smaller one an age. */
const FIRST_YEAR = 1000;

/** Reads a date of birth, a year of birth (taken as 1 July) or an age. */
export function ageReader(source: Source, name: string): (row: number, time: number) => number {
  const isDate = columnIn(source, name).type === 'date';
  const values = valuesIn(source, name, isDate ? 'date' : 'number');
  return (row, time) => {
    const value = values[row];
    if (isDate) return ageAt(value, time);
    return value >= FIRST_YEAR ? ageAt(Date.UTC(value, 6, 1), time) : value;
  };
}

/** Without a table of patients, they are those who have a stay. */
export function readPatients(sources: readonly Source[], { patients, stays }: Definition) {
  const source = sourceOf(sources, (patients ?? stays).table);
  const key = columnIn(source, (patients ?? stays).key);
  const ids = toCategory(key).levels.toSorted();
  const rows = new Int32Array(ids.length).fill(-1);
  if (!patients) {
    const unknown = 'The patient id has no stay';
    const found: Patients = { ids, unknown, rows, sex: null, fields: [], ageAt: null };
    return { patients: found, accounts: [] };
  }

  const { born, sex, fields } = patients;
  const read = [born, sex, ...fields].flatMap((name) => (name ? [columnIn(source, name)] : []));
  const ledger = new Ledger(source);
  positionsIn(ids, key).forEach((patient, row) => {
    if (patient < 0) ledger.leaveOut(NO_ID, row);
    else if (rows[patient] < 0) rows[patient] = row;
    else if (read.every((column) => cellAt(column, row) === cellAt(column, rows[patient])))
      ledger.leaveOut('Repeats a patient', row);
    else ledger.leaveOut('Repeats a patient with other values; the first row counts', row);
  });
  const found: Patients = {
    ids,
    unknown: 'The patient id is not among the patients',
    rows,
    sex: sex ? columnIn(source, sex) : null,
    fields: fields.filter((name) => name !== sex).map((name) => columnIn(source, name)),
    ageAt: born ? ageReader(source, born) : null,
  };
  return { patients: found, accounts: [ledger.account('Patients')] };
}

export interface TimedRows {
  source: Source;
  ledger: Ledger;
  /** By row of the table. */
  patientOf: Int32Array;
  times: Float64Array;
  /** The rows with a known patient and a time. */
  rows: Int32Array;
}

/** Links a table's rows to patients, and counts those that cannot be placed or lie out of order. */
export function readTimed(
  sources: readonly Source[],
  { table, key, time }: { table: string; key: string; time: string },
  { ids, unknown }: Patients,
): TimedRows {
  const source = sourceOf(sources, table);
  const keys = columnIn(source, key);
  const times = valuesIn(source, time, 'date');
  const patientOf = positionsIn(ids, keys);
  const ledger = new Ledger(source);
  const last = new Float64Array(ids.length).fill(-Infinity);
  const rows = range(source.rows).filter((row) => {
    const patient = patientOf[row];
    if (patient < 0) ledger.leaveOut(isMissingAt(keys, row) ? NO_ID : unknown, row);
    else if (Number.isNaN(times[row])) ledger.leaveOut('No date', row);
    else {
      if (times[row] < last[patient]) ledger.note('Out of order; sorted by time', row);
      last[patient] = times[row];
      return true;
    }
    return false;
  });
  return { source, ledger, patientOf, times, rows };
}
