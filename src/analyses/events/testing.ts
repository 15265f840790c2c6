/** Small wards for tests. */
import type { Editor } from '../../project/editor.ts';
import type { CohortRules } from '../../project/records/events.ts';
import { timeOf } from '../../table/dates.ts';
import type { Cell } from '../../table/table.ts';
import { demoTables, wardTable } from './demo-tables.ts';
import { guessDefinition } from './guess.ts';
import { saveEventRun } from './project-run.ts';
import { requireStudy } from './project-study.ts';
import { evaluateStudy } from './results.ts';
import type { Source } from './sources.ts';
import { buildStudy } from './study.ts';

const ISO = /^\d{4}-\d\d-\d\d/;

/** A table with the demo's column names, in which ISO text stands for a time. */
export function source(name: string, headers: string[], rows: Cell[][]): Source {
  const cellOf = (cell: Cell) => (typeof cell === 'string' && ISO.test(cell) ? timeOf(cell) : cell);
  const table = wardTable(
    headers,
    rows.map((row) => row.map(cellOf)),
  );
  return { ...table, id: name, name, key: 'Patient' };
}

export function demoSources(patients: number, seed = 1): Source[] {
  return demoTables(patients, seed).map(({ name, table }) => ({
    ...table,
    id: name,
    name,
    key: 'Patient',
  }));
}

/** Under the guessed definition, with some rules changed. */
export function studyOf(sources: Source[], rules: Partial<CohortRules> = {}) {
  const definition = guessDefinition(sources)!;
  return buildStudy(sources, { ...definition, cohort: { ...definition.cohort, ...rules } }, 'en');
}

export function trainEvents(editor: Editor): void {
  const { study, hash } = requireStudy(editor.project);
  editor.run(saveEventRun, { definition: study.definition, hash, results: evaluateStudy(study) });
}
