/** What the Linked tables screen shows. */
import { linkedTable, orderedLinkedTables, type LinkedTable } from '../../project/linked-tables.ts';
import { derived, type Project } from '../../project/project.ts';
import { positionsIn } from '../../table/keys.ts';
import { cellAt, columnNamed, toCategory, type Table } from '../../table/table.ts';
import { counted, quoted } from '../../wording.ts';

const CELL_SHOWN = 200;

export function linkedTableList(project: Project) {
  return orderedLinkedTables(project).map((record) => ({
    ...record,
    rows: project.linkedChunks
      .by('table', record.id)
      .reduce((rows, { numbers }) => rows + numbers.length, 0),
  }));
}

const unmatched = (positions: Int32Array) => positions.filter((position) => position < 0).length;

function keyAccount(project: Project, table: LinkedTable): string[] {
  if (table.key === null) return [];
  const key = toCategory(columnNamed(table, table.key));
  const ids = [...project.cases.values()].flatMap(({ name, unit }) => [name, unit ?? name]);
  const missing = unmatched(key.codes);
  const strangers = unmatched(positionsIn(ids, key)) - missing;
  return [
    `They name ${counted(key.levels.length, 'patient or member', 'patients or members')}.`,
    ...(missing > 0 ? [`${counted(missing, 'row has', 'rows have')} no id.`] : []),
    ...(ids.length > 0 && strangers > 0
      ? [`${counted(strangers, 'row has', 'rows have')} an id that no case has.`]
      : []),
  ];
}

function parentAccount(project: Project, table: LinkedTable): string[] {
  if (!table.parent) return [];
  const parent = linkedTable(project, table.parent.table);
  const { levels } = toCategory(columnNamed(parent, table.parent.to));
  const orphans = unmatched(positionsIn(levels, columnNamed(table, table.parent.column)));
  return [
    orphans > 0
      ? `${counted(orphans, 'row belongs', 'rows belong')} to no row of ${quoted(parent.name)}.`
      : `Each belongs to a row of ${quoted(parent.name)}.`,
  ];
}

/** How a table's rows meet the cases and its parent, in sentences. */
export const linkedTableAccount = derived(
  ['linkedTables', 'linkedChunks', 'cases'],
  (project, { id }: { id: string }) => {
    if (!project.linkedTables.get(id)) return '';
    const table = linkedTable(project, id);
    return [
      `${counted(table.rows, 'row')}.`,
      ...keyAccount(project, table),
      ...parentAccount(project, table),
    ].join(' ');
  },
);

export function linkedTablePage(
  project: Project,
  { id, start, end }: { id: string; start: number; end: number },
) {
  if (!project.linkedTables.get(id)) return null;
  const { numbers, columns } = linkedTable(project, id);
  const rows = Array.from(numbers.subarray(start, end), (number, at) => ({
    number,
    cells: columns.map((column) => {
      const cell = cellAt(column, start + at);
      return typeof cell === 'string' ? cell.slice(0, CELL_SHOWN) : cell;
    }),
  }));
  return { id, start, rows };
}

export function linkedTableRows(project: Project, { id }: { id: string }): Table {
  const { rows, columns } = linkedTable(project, id);
  return { rows, columns };
}
