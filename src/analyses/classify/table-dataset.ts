import { range } from '../../math/vectors.ts';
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
import { quoted } from '../../wording.ts';
import type { CaseDataset } from './inputs.ts';
import { numberUnits } from './units.ts';

/** Which columns of a table play which part. */
export interface Roles {
  label: string;
  text?: string;
  fields?: string[] | 'all';
  unit?: string;
  time?: string;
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

/** The labelled rows of a table, with its classes in natural order. */
export function datasetFromTable(table: Table, roles: Roles): CaseDataset {
  const [label, text, unit, time] = [roles.label, roles.text, roles.unit, roles.time].map((name) =>
    name === undefined ? undefined : columnNamed(table, name),
  );
  const fields =
    roles.fields === 'all'
      ? table.columns.filter((column) => ![label, text, unit, time].includes(column))
      : roles.fields?.map((name) => columnNamed(table, name));
  if (label === text || fields?.includes(label!)) {
    throw new Refusal(
      `${quoted(roles.label)} is the label, so it cannot be a predictor too. Leave it out.`,
    );
  }

  const { levels, codes } = toCategory(label!);
  const rows = range(table.rows).filter((row) => codes[row] >= 0);
  const classes = levels.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const classOf = levels.map((level) => classes.indexOf(level));
  const texts = text && Array.from(rows, (row) => String(cellAt(text, row) ?? ''));
  const unitKeys = unit ? Array.from(rows, (row) => cellAt(unit, row)) : time ? undefined : texts;
  return {
    classes,
    labels: rows.map((row) => classOf[codes[row]]),
    units: unitKeys ? numberUnits(unitKeys) : range(rows.length),
    years: time ? yearsOf(time, rows) : null,
    inputs: {
      language: roles.language,
      texts,
      fields: fields?.map((column) => takeCells(column, rows)),
    },
  };
}
