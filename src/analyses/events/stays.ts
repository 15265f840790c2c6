/** Admissions as stays that do not overlap, and the outcomes and end of the data that bound them. */
import type { Definition } from '../../project/records/events.ts';
import { timeOf } from '../../table/dates.ts';
import { cellAt } from '../../table/table.ts';
import { readTimed, type Patients, type TimedRows } from './patients.ts';
import { columnIn, valuesIn, type Source } from './sources.ts';
import { earliest, isDateOnly, latest, YEAR } from './times.ts';

/** Times are as recorded. */
export interface Stay {
  patient: number;
  /** The row of its first admission. */
  row: number;
  admitted: number;
  /** Infinity while it is open. */
  discharged: number;
}

/** Each patient's outcome times as recorded, rising. */
export function readOutcomes(sources: readonly Source[], given: Definition, patients: Patients) {
  const { source, ledger, rows, times, patientOf } = readTimed(sources, given.outcomes, patients);
  const { kind, kinds } = given.outcomes;
  const kindColumn = kind && kinds.length > 0 ? columnIn(source, kind) : null;
  const byPatient = patients.ids.map((): number[] => []);
  for (const row of rows) {
    if (kindColumn && !kinds.includes(String(cellAt(kindColumn, row)))) {
      ledger.leaveOut('Of a kind that does not count as the outcome', row);
      continue;
    }
    if (isDateOnly(times[row]))
      ledger.note('No time of day, or 00:00; may lie anywhere in that day', row);
    byPatient[patientOf[row]].push(times[row]);
  }
  for (const ofPatient of byPatient) ofPatient.sort((a, b) => a - b);
  return { byPatient, account: ledger.account('Outcomes') };
}

/** A few times that lie over a year after all the others are slips, or stand for "not yet". */
const STRAY_SHARE = 0.1;

/** The last admission, discharge or outcome. Event tables do not show how long outcomes were recorded. */
function lastRecorded(admissions: number[], others: number[]): number {
  const sorted = Float64Array.from(admissions).sort();
  let last = Math.max(0, Math.ceil(sorted.length * (1 - STRAY_SHARE)) - 1);
  while (last + 1 < sorted.length && sorted[last + 1] - sorted[last] <= YEAR) last++;
  let end = sorted.at(last) ?? 0;
  for (const time of Float64Array.from(others).sort())
    if (time > end && time - end <= YEAR) end = time;
  return latest(end);
}

/** In order of patient and time. Admissions that overlap or touch, as at a transfer, are one stay. */
function joinStays(admissions: Stay[], { ledger }: TimedRows): Stay[] {
  admissions.sort(
    (a, b) =>
      a.patient - b.patient ||
      a.admitted - b.admitted ||
      Number(b.discharged === Infinity) - Number(a.discharged === Infinity),
  );
  const stays: Stay[] = [];
  admissions.forEach((stay, index) => {
    const previous = stays.at(-1);
    if (stay.discharged === Infinity && admissions.at(index + 1)?.patient === stay.patient) {
      ledger.leaveOut('No discharge, though the patient was admitted again', stay.row);
    } else if (previous?.patient === stay.patient && stay.admitted <= latest(previous.discharged)) {
      ledger.leaveOut('Overlaps or continues an earlier stay; joined to it', stay.row);
      previous.discharged = Math.max(previous.discharged, stay.discharged);
    } else stays.push(stay);
  });
  return stays;
}

export function readStays(
  sources: readonly Source[],
  { stays: given, cohort }: Definition,
  patients: Patients,
  outcomes: number[][],
) {
  const timed = readTimed(sources, { ...given, time: given.admitted }, patients);
  const { source, ledger, rows, times, patientOf } = timed;
  const discharges = valuesIn(source, given.discharged, 'date');
  const admissions: Stay[] = [];
  for (const row of rows) {
    const discharged = Number.isNaN(discharges[row]) ? Infinity : discharges[row];
    if (latest(discharged) < earliest(times[row]))
      ledger.leaveOut('Discharge before admission', row);
    else admissions.push({ patient: patientOf[row], row, admitted: times[row], discharged });
  }
  const end = cohort.end
    ? latest(timeOf(cohort.end))
    : lastRecorded(
        admissions.map(({ admitted }) => admitted),
        [...admissions.map(({ discharged }) => discharged), ...outcomes.flat()],
      );
  const stays = joinStays(admissions, timed);
  for (const { row, admitted, discharged } of stays) {
    if (isDateOnly(admitted))
      ledger.note('No time of admission, or 00:00; no prediction on that day', row);
    if (discharged > end) ledger.note('Still open at the end of the data', row);
    else if (isDateOnly(discharged))
      ledger.note('No time of discharge, or 00:00; no prediction on that day', row);
  }
  return { source, stays, end, account: ledger.account('Admissions') };
}
