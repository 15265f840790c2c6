import { range } from '../../math/vectors.ts';
import { MOST_CLASSES } from '../../ml/evaluate.ts';
import { Refusal } from '../../refusal.ts';
import {
  cellAt,
  columnNamed,
  takeCells,
  toCategory,
  type Column,
  type Table,
} from '../../table/table.ts';
import type { Language } from '../../text/languages.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { counted, quoted } from '../../wording.ts';
import type { CaseDataset } from './inputs.ts';
import { numberUnits, unitsOfTexts } from './units.ts';

/** Which columns of a table play which part. */
export interface Roles {
  label: string;
  text?: string;
  fields?: string[] | 'all';
  unit?: string;
  time?: string;
  /** The dates decide the split. Otherwise `time` is only kept out of the fields. */
  isByYear?: boolean;
  language: Language;
}

function yearsOf(column: Column, rows: Int32Array): Int32Array {
  return rows.map((row) => {
    const cell = String(cellAt(column, row) ?? '');
    if (/^\d{4}(-|$)/.test(cell)) return Number(cell.slice(0, 4));
    throw new Refusal(
      `Case ${row + 1} has ${quoted(cell)} in ${quoted(column.name)}. Give it a date or a year.`,
    );
  });
}

function columnsOf(table: Table, roles: Roles) {
  const label = columnNamed(table, roles.label);
  const [text, unit, time] = [roles.text, roles.unit, roles.time].map((name) =>
    name === undefined ? undefined : columnNamed(table, name),
  );
  const fields =
    roles.fields === 'all'
      ? table.columns.filter((column) => ![label, text, unit, time].includes(column))
      : roles.fields && [...new Set(roles.fields.map((name) => columnNamed(table, name)))];
  if ([text, unit, time, ...(fields ?? [])].includes(label)) {
    throw new Refusal(
      `${quoted(label.name)} is the label, so it cannot play another part too. Name it once.`,
    );
  }
  return { label, text, unit, time, fields };
}

/**
 * The labelled rows of a table, with its classes in natural order. Unless a unit or the dates decide the
 * split, cases with equal texts share a unit.
 */
export function datasetFromTable(table: Table, roles: Roles): CaseDataset {
  const { label, text, unit, time, fields } = columnsOf(table, roles);
  const { levels, codes } = toCategory(label);
  if (levels.length > MOST_CLASSES) {
    throw new Refusal(
      `${quoted(label.name)} has ${counted(levels.length, 'different value')}, and the limit is ${MOST_CLASSES} classes. Name a column of classes as the label.`,
    );
  }
  const rows = range(table.rows).filter((row) => codes[row] >= 0);
  const classes = levels.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const classOf = levels.map((level) => classes.indexOf(level));
  const texts = text && Array.from(rows, (row) => String(cellAt(text, row) ?? ''));
  const years = time && roles.isByYear ? yearsOf(time, rows) : null;
  const unnamedUnits = () => (texts && !years ? unitsOfTexts(texts) : range(rows.length));
  const keyOf = (row: number) => foldPhrase(String(cellAt(unit!, row) ?? ''));
  return {
    classes,
    labels: rows.map((row) => classOf[codes[row]]),
    units: unit ? numberUnits(Array.from(rows, keyOf)) : unnamedUnits(),
    years,
    inputs: {
      language: roles.language,
      texts,
      fields: fields?.map((column) => takeCells(column, rows)),
    },
  };
}
