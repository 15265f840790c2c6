/** A case's text and field values. */
import { cellAt, toCategory, type Cell, type Column } from '../table/table.ts';
import type { Project } from './project.ts';
import type { Case, Field } from './records/cases.ts';

/** Empty when the case has no text. */
export function textOf(project: Project, { text }: Case): string {
  return text === null ? '' : project.texts.require(text).content;
}

/** Finds the column and row that hold a case's value of one field. */
function locator(project: Project, field: string): (record: Case) => [Column, number] | undefined {
  const columns = new Map<string, Column | undefined>();
  return ({ cells }) => {
    for (let entry = cells.length - 1; entry >= 0; entry--) {
      const [chunk, row] = cells[entry];
      if (!columns.has(chunk)) {
        columns.set(
          chunk,
          project.chunks.require(chunk).columns.find(({ name }) => name === field),
        );
      }
      const column = columns.get(chunk);
      if (column) return [column, row];
    }
    return undefined;
  };
}

/** Reads one field, case by case. */
export function fieldReader(project: Project, field: string): (record: Case) => Cell {
  const locate = locator(project, field);
  return (record) => {
    const place = locate(record);
    return place ? cellAt(...place) : null;
  };
}

/** One field of the given cases, as a column under the field's name. */
export function fieldColumn(
  project: Project,
  { id, name, type }: Field,
  cases: readonly Case[],
): Column {
  if (type === 'number' || type === 'date') {
    const locate = locator(project, id);
    const values = new Float64Array(cases.length).map((_, index) => {
      const [column, row] = locate(cases[index]) ?? [];
      return column?.type === type ? column.values[row!] : NaN;
    });
    return { type, name, values };
  }
  const read = fieldReader(project, id);
  const text: Column = {
    type: 'text',
    name,
    values: cases.map((record) => read(record)?.toString() ?? null),
  };
  return type === 'text' ? text : toCategory(text);
}
