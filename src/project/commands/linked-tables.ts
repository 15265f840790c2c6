import { range } from '../../math/vectors.ts';
import { Refusal } from '../../refusal.ts';
import { takeCompactly } from '../../table/blocks.ts';
import { columnNamed, type Table } from '../../table/table.ts';
import type { Edit } from '../edit.ts';
import { freeName } from '../names.ts';
import type { LinkedChunk, LinkedTableRecord } from '../records/linked.ts';
import { adoptMarks } from './claim-marks.ts';

const CHUNK_ROWS = 20_000;

/** Adds rows whose columns are the table's own, in its order. */
export function putLinkedRows(edit: Edit, id: string, { rows, columns }: Table): void {
  const { numbered } = edit.project.linkedTables.require(id);
  const all = range(rows);
  for (let first = 0; first < rows; first += CHUNK_ROWS) {
    const block = all.subarray(first, first + CHUNK_ROWS);
    edit.add('linkedChunks', {
      table: id,
      position: numbered + first,
      numbers: block.map((row) => numbered + row + 1),
      columns: columns.map((column) => takeCompactly(column, block)) as LinkedChunk['columns'],
    });
  }
  edit.update('linkedTables', id, { numbered: numbered + rows });
}

export type NewLinkedTable = Pick<LinkedTableRecord, 'name' | 'key'> &
  Partial<Pick<LinkedTableRecord, 'parent'>> & { table: Table };

/** Returns its id. */
export function addLinkedTable(
  edit: Edit,
  { name, key, parent = null, table }: NewLinkedTable,
): string {
  edit.describe('Add a linked table');
  const others = [...edit.project.linkedTables.values()];
  const { id } = edit.add('linkedTables', {
    name: freeName('table', name, others),
    position: Math.max(-1, ...others.map(({ position }) => position)) + 1,
    columns: table.columns.map((column) => ({ name: column.name, type: column.type })),
    key,
    parent,
    numbered: 0,
  });
  putLinkedRows(edit, id, table);
  adoptMarks(edit, id);
  return id;
}

export function describeLinkedTable(
  edit: Edit,
  { id, name, key, parent }: Pick<LinkedTableRecord, 'id' | 'name' | 'key' | 'parent'>,
): void {
  edit.describe('Change a linked table');
  const { linkedTables } = edit.project;
  if (key !== null) columnNamed(linkedTables.require(id), key);
  if (parent) {
    columnNamed(linkedTables.require(id), parent.column);
    columnNamed(linkedTables.require(parent.table), parent.to);
  }
  for (let above = parent; above; above = linkedTables.require(above.table).parent) {
    if (above.table === id)
      throw new Refusal('Two tables cannot belong to each other. Unlink the other first.');
  }
  edit.update('linkedTables', id, {
    name: freeName('table', name, linkedTables.values(), id),
    key,
    parent,
  });
}

export function removeLinkedTable(edit: Edit, { id }: { id: string }): void {
  edit.describe('Remove a linked table');
  const { linkedTables, linkedChunks } = edit.project;
  for (const child of [...linkedTables.values()].filter(({ parent }) => parent?.table === id))
    edit.update('linkedTables', child.id, { parent: null });
  for (const chunk of linkedChunks.by('table', id)) edit.remove('linkedChunks', chunk.id);
  edit.remove('linkedTables', id);
}
