/** What the form, the table and the timeline show of the open project. */
import { range, sum } from '../../math/vectors.ts';
import { aboutOf, type Project } from '../../project/project.ts';
import { isRefusal } from '../../refusal.ts';
import { cellAt, type ColumnType } from '../../table/table.ts';
import { listed, quoted } from '../../wording.ts';
import { dayTable } from './day-table.ts';
import { withTables, writeDefinition } from './definition-file.ts';
import { guessFor, kindsIn } from './guess.ts';
import { withoutIdleSettings } from './idle-settings.ts';
import { checkTrainable } from './plans.ts';
import { predictorCount } from './predictors.ts';
import { definitionOf, projectSources, projectStudy, requireStudy } from './project-study.ts';
import { sourceOf } from './sources.ts';
import { labelsOf, type Study } from './study.ts';
import { timelineOf } from './timeline.ts';
import { instantText } from './times.ts';

export interface TableChoice {
  id: string;
  name: string;
  columns: { name: string; type: ColumnType }[];
}

export function eventsForm(project: Project) {
  const tables = projectSources(project).map(({ id, name, columns }): TableChoice => ({
    id,
    name,
    columns: columns.map((column) => ({ name: column.name, type: column.type })),
  }));
  return { tables, definition: definitionOf(project) };
}

export function eventsGuess(project: Project, { table }: { table: string }) {
  const source = sourceOf(projectSources(project), table);
  return {
    patients: guessFor.patients(source),
    stays: guessFor.stays(source),
    outcomes: guessFor.outcomes(source),
    events: guessFor.events(source),
    notes: guessFor.notes(source),
  };
}

const MOST_KINDS_OFFERED = 200;

export function eventsKinds(
  project: Project,
  { table, column }: { table: string; column: string },
) {
  const source = projectSources(project).find(({ id }) => id === table);
  const isThere = source?.columns.some(({ name }) => name === column);
  return source && isThere ? kindsIn(source, column).slice(0, MOST_KINDS_OFFERED) : [];
}

function warningsOf(study: Study): string[] {
  const { leastAge } = study.definition.cohort;
  const isUnchecked = leastAge > 0 && !study.days.ages;
  const warnings = isUnchecked
    ? [`No column tells an age, so nobody was left out for being under ${leastAge}.`]
    : [];
  const empty = [...study.series, ...study.notes].filter(({ times }) => times.length === 0);
  if (empty.length > 0) {
    warnings.push(
      `No usable row in ${listed(empty.map(({ name }) => quoted(name)))}. Check the patient id, the time and the kinds.`,
    );
  }
  try {
    if (study.labelled > 0) checkTrainable(study);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    warnings.push(error.message);
  }
  return warnings;
}

export function cohortOf(study: Study) {
  return {
    ...study.account,
    days: study.labelled,
    events: sum(labelsOf(study)),
    patients: study.account.flow.at(-1)!.patients,
    current: study.days.times.length - study.labelled,
    predictors: predictorCount(study),
    warnings: warningsOf(study),
  };
}

export type Cohort = ReturnType<typeof cohortOf>;

export function eventsCohort(project: Project): Cohort | { problem: string } {
  const found = projectStudy(project);
  return 'problem' in found ? found : cohortOf(found.study);
}

/** A screen can show no more; the export and the timeline have them all. */
const MOST_COLUMNS_SHOWN = 80;

/** Only the days in view are worked out. `patient` keeps those whose id holds that text. */
export function eventsPage(
  project: Project,
  { start, end, patient }: { start: number; end: number; patient: string },
) {
  const found = projectStudy(project);
  if ('problem' in found) return null;
  const { study } = found;
  const wanted = patient.trim().toLowerCase();
  const isWanted = study.ids.map((id) => id.toLowerCase().includes(wanted));
  const all = range(study.labelled).filter((row) => isWanted[study.days.patients[row]]);
  const rows = all.subarray(start, end);
  const whole = dayTable(study, rows).columns;
  const columns = whole.slice(0, MOST_COLUMNS_SHOWN);
  return {
    total: all.length,
    start,
    hidden: whole.length - columns.length,
    columns: columns.map(({ name, type }) => ({ name, type })),
    rows: Array.from(rows, (row, at) => ({
      row,
      cells: columns.map((column) =>
        column.type === 'date' ? instantText(column.values[at]) : cellAt(column, at),
      ),
    })),
  };
}

export function eventsTimeline(project: Project, { row }: { row: number }) {
  const found = projectStudy(project);
  if ('problem' in found || !(row < found.study.days.times.length)) return null;
  return timelineOf(projectSources(project), found.study, row);
}

export function eventsDefinitionFile(project: Project): string {
  const sources = projectSources(project);
  const definition = withoutIdleSettings(sources, requireStudy(project).study);
  const named = withTables(definition, ({ table }) => sourceOf(sources, table).name);
  return writeDefinition(named, aboutOf(project).language);
}
