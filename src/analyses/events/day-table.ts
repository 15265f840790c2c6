/** The table of patient-days, to view or export. */
import { columnOf, toDense } from '../../math/matrix.ts';
import { gather, range } from '../../math/vectors.ts';
import type { Column, Table } from '../../table/table.ts';
import { openNoteWords } from './note-words.ts';
import { checkCells, predictorColumns, predictorCount } from './predictors.ts';
import { namedApart, type Study } from './study.ts';

/** Eight bytes each, and about as many again as text. */
const MOST_CELLS = 30_000_000;

/** The patient, the admission's row, the prediction time and the label, then the predictors. */
export function dayTable(study: Study, rows: Int32Array, extra: Column[] = []): Table {
  const { ids, days } = study;
  const read = (value: (row: number) => number) => new Float64Array(rows).map(value);
  const columns: Column[] = [
    { type: 'category', name: 'Patient', levels: ids, codes: gather(days.patients, rows) },
    { type: 'number', name: 'Admission row', values: read((row) => days.stays[row]) },
    { type: 'date', name: 'Prediction time', values: read((row) => days.times[row]) },
    { type: 'number', name: 'Outcome', values: read((row) => +!Number.isNaN(days.outcomes[row])) },
    ...predictorColumns(study, rows),
    ...extra,
  ];
  return { rows: rows.length, columns: namedApart(columns) };
}

function wordColumns(study: Study, rows: Int32Array): Column[] {
  const words = openNoteWords(study, rows);
  const vocabulary = words.fit(rows);
  const names = words.names(vocabulary);
  checkCells(rows.length, predictorCount(study) + 2 * names.length, MOST_CELLS, 'to export');
  const matrix = toDense(words.transform(vocabulary, rows));
  return names.map((name, at) => ({ type: 'number', name, values: columnOf(matrix, at) }));
}

/** Every labelled day. The words, if asked for, are chosen and weighed on all of them. */
export function wholeTable(study: Study, withWords: boolean): Table {
  const rows = range(study.labelled);
  checkCells(rows.length, predictorCount(study), MOST_CELLS, 'to export');
  return dayTable(study, rows, withWords && study.notes.length > 0 ? wordColumns(study, rows) : []);
}
