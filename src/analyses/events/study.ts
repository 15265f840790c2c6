/** A definition applied to its tables: the patient-days, and all that their predictors are made from. */
import { uniqueNamer } from '../../formats/unique-names.ts';
import { gather } from '../../math/vectors.ts';
import type { EventResults } from '../../project/records/event-results.ts';
import type { Definition } from '../../project/records/events.ts';
import { Refusal } from '../../refusal.ts';
import { takeCells, toCategory, type CategoryColumn, type Column } from '../../table/table.ts';
import type { Language } from '../../text/languages.ts';
import { counted, quoted } from '../../wording.ts';
import { buildCohort, type PatientDay } from './cohort.ts';
import { ageReader, readPatients } from './patients.ts';
import { readEvents, readNotes, type Notes, type Series } from './series.ts';
import { columnIn, rowNumber, sourceOf, type Source } from './sources.ts';
import { readOutcomes, readStays, type Stay } from './stays.ts';

/** Parallel arrays. The labelled days come first, by patient and time; the current ones follow. */
export interface Days {
  patients: Int32Array;
  times: Float64Array;
  /** The row number of the stay's admission. */
  stays: Int32Array;
  dayOfStay: Float64Array;
  /** At admission; null when no table tells it. */
  ages: Float64Array | null;
  sex: CategoryColumn | null;
  /** The first outcome within the look-ahead, as recorded; NaN for none. */
  outcomes: Float64Array;
}

/** Plain data, which a worker can be sent. */
export interface Study {
  definition: Definition;
  language: Language;
  ids: string[];
  days: Days;
  labelled: number;
  /** What is known of a day without looking at events. */
  fixed: Column[];
  series: Series[];
  notes: Notes[];
  /** All stays and each patient's outcomes, for timelines. */
  stays: Stay[];
  outcomes: number[][];
  account: EventResults['account'];
}

/** More kinds than this are values, such as doses or free text, and not kinds. */
const MOST_KINDS = 200;

function checkKinds(sources: readonly Source[], { events }: Definition): void {
  for (const { table, kind, kinds } of events) {
    const source = sourceOf(sources, table);
    const count = kind ? kinds.length || toCategory(columnIn(source, kind)).levels.length : 1;
    if (count <= MOST_KINDS) continue;
    throw new Refusal(
      `${quoted(kind!)} splits ${quoted(source.name)} into ${counted(count, 'kind')}. ` +
        `Choose at most ${MOST_KINDS} of them, or split by another column.`,
    );
  }
}

export function namedApart<Named extends { name: string }>(items: Named[]): Named[] {
  const unique = uniqueNamer((name) => name.toLowerCase());
  return items.map((item) => ({ ...item, name: unique(item.name) }));
}

export function buildStudy(
  sources: readonly Source[],
  definition: Definition,
  language: Language,
): Study {
  checkKinds(sources, definition);
  const { patients, accounts } = readPatients(sources, definition);
  const outcomes = readOutcomes(sources, definition, patients);
  const { source, stays, end, account } = readStays(
    sources,
    definition,
    patients,
    outcomes.byPatient,
  );
  const { age, sex, fields } = definition.stays;
  const inStays = age && ageReader(source, age);
  const inPatients = patients.ageAt;
  const ageOf = inStays
    ? (stay: Stay) => inStays(stay.row, stay.admitted)
    : inPatients && ((stay: Stay) => inPatients(patients.rows[stay.patient], stay.admitted));
  const cohort = buildCohort(
    { stays, outcomes: outcomes.byPatient, end, ageOf },
    definition.cohort,
  );

  const all = [...cohort.labelled, ...cohort.current];
  const numbers = (read: (day: PatientDay) => number) => Float64Array.from(all.map(read));
  const patientOf = Int32Array.from(all.map(({ stay }) => stay.patient));
  const stayRows = Int32Array.from(all.map(({ stay }) => stay.row));
  const ofStay = (name: string) => takeCells(columnIn(source, name), stayRows);
  const ofPatient = (column: Column) => takeCells(column, gather(patients.rows, patientOf));
  const sexes = sex ? ofStay(sex) : patients.sex && ofPatient(patients.sex);
  const days: Days = {
    patients: patientOf,
    times: numbers(({ time }) => time),
    stays: stayRows.map((row) => rowNumber(source, row)),
    dayOfStay: numbers(({ day }) => day),
    ages: ageOf && numbers(({ stay }) => ageOf(stay)),
    sex: sexes && { ...toCategory(sexes), name: 'Sex' },
    outcomes: numbers(({ outcome }) => outcome),
  };
  const fixed: Column[] = [{ type: 'number', name: 'Day of stay', values: days.dayOfStay }];
  if (days.ages) fixed.push({ type: 'number', name: 'Age', values: days.ages });
  if (days.sex) fixed.push(days.sex);
  fixed.push(...patients.fields.map(ofPatient), ...fields.map(ofStay));

  const events = definition.events.map((given, at) => readEvents(sources, given, at, patients));
  const notes = definition.notes.map((given) => readNotes(sources, given, patients));
  const tables = [
    ...accounts,
    account,
    ...[outcomes, ...events, ...notes].map((one) => one.account),
  ];
  return {
    definition,
    language,
    ids: patients.ids,
    days,
    labelled: cohort.labelled.length,
    fixed: namedApart(fixed),
    series: namedApart(events.flatMap(({ series }) => series)),
    notes: notes.map((one) => one.notes),
    stays,
    outcomes: outcomes.byPatient,
    account: { flow: cohort.flow, tables, end },
  };
}

export function labelsOf({ days, labelled }: Study): Int32Array {
  return new Int32Array(labelled).map((_, row) => Number(!Number.isNaN(days.outcomes[row])));
}
