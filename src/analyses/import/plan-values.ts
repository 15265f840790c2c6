/** What an import does to dates, units, labels and fields. An empty cell never erases anything. */
import { fieldReader } from '../../project/case-values.ts';
import { findNamed } from '../../project/names.ts';
import { aboutOf, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { keyOf } from '../../project/records/kind.ts';
import { settledClass, UNSETTLED } from '../../project/settled.ts';
import { Refusal } from '../../refusal.ts';
import { cellAt, isMissingAt, type Cell, type Column } from '../../table/table.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { quoted, wholeNumber } from '../../wording.ts';
import type { Role } from './choices.ts';

export interface Difference {
  case: string;
  column: string;
  old: Cell;
  new: Cell;
}

export interface ValuePlan {
  role: Role;
  /** A row for each step of the import. */
  column: Column;
  /** The id of the field or label set, if the project has it already. */
  target: string | undefined;
  /** 1 for each row to write. */
  writes: Uint8Array;
  /** Values for cases that the project has, where it has none. */
  fills: number;
  differences: number;
  example?: Difference;
}

const MOST_CLASSES = 500;

function labelReader(project: Project, set: string): (record: Case) => Cell {
  const { rater } = aboutOf(project);
  return ({ id }) => {
    const settled = settledClass(project, id, set);
    const given =
      settled === UNSETTLED ? project.labels.get(keyOf(id, set, rater))?.class : settled;
    return given ? project.classes.require(given).name : null;
  };
}

function targetOf(
  project: Project,
  role: Role,
  column: Column,
): { target?: string; read: (record: Case) => Cell } {
  if (role === 'date' || role === 'unit') return { read: (record) => record[role] };
  if (role === 'label') {
    const classes = column.type === 'category' ? column.levels.length : 0;
    if (classes > MOST_CLASSES) {
      throw new Refusal(
        `${quoted(column.name)} has ${wholeNumber(classes)} different values, and a label can have ${MOST_CLASSES}. Use it as a field.`,
      );
    }
    const set = findNamed(project.labelSets.values(), column.name);
    return set ? { target: set.id, read: labelReader(project, set.id) } : { read: () => null };
  }
  const field = findNamed(project.fields.values(), column.name);
  if (!field) return { read: () => null };
  if (field.type !== column.type && (column.type !== 'text' || column.values.some(Boolean))) {
    throw new Refusal(
      `${quoted(field.name)} holds ${field.type}s in the project, but other values in the file. Count those as missing, or leave the column out.`,
    );
  }
  return { target: field.id, read: fieldReader(project, field.id) };
}

/** `records` holds the project's case for each row, where it has one. */
export function planValues(
  project: Project,
  { role, column }: { role: Role; column: Column },
  records: readonly (Case | undefined)[],
  replacesValues: boolean,
): ValuePlan {
  const { target, read } = targetOf(project, role, column);
  const comparable = (cell: Cell) => (column.type === 'category' ? foldPhrase(String(cell)) : cell);
  const plan: ValuePlan = {
    role,
    column,
    target,
    writes: new Uint8Array(records.length),
    fills: 0,
    differences: 0,
  };
  records.forEach((record, row) => {
    if (isMissingAt(column, row)) return;
    if (!record) {
      plan.writes[row] = 1;
      return;
    }
    const [old, cell] = [read(record), cellAt(column, row)];
    if (old !== null && (old === cell || comparable(old) === comparable(cell))) return;
    plan.writes[row] = Number(old === null || replacesValues);
    if (old === null) plan.fills++;
    else {
      plan.differences++;
      plan.example ??= { case: record.name, column: column.name, old, new: cell };
    }
  });
  return plan;
}
