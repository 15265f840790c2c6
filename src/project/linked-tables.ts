/** Linked tables, put together from their chunks. */
import { stackBlocks } from '../table/blocks.ts';
import type { Table } from '../table/table.ts';
import { inOrder } from './order.ts';
import type { Project } from './project.ts';
import type { LinkedChunk, LinkedTableRecord } from './records/linked.ts';

export interface LinkedTable
  extends Table, Pick<LinkedTableRecord, 'id' | 'name' | 'key' | 'parent'> {
  /** Each row's lasting number, rising. A record about one row names it by this. */
  numbers: Int32Array;
}

export function orderedLinkedTables(project: Project): LinkedTableRecord[] {
  return inOrder(project.linkedTables.values());
}

type Rows = Table & Pick<LinkedTable, 'numbers'>;

function stackChunks({ columns }: LinkedTableRecord, chunks: LinkedChunk[]): Rows {
  const numbers = new Int32Array(chunks.reduce((rows, chunk) => rows + chunk.numbers.length, 0));
  let rows = 0;
  for (const chunk of chunks) {
    numbers.set(chunk.numbers, rows);
    rows += chunk.numbers.length;
  }
  const blocksAt = (at: number) => chunks.map((chunk) => chunk.columns[at]);
  return { rows, numbers, columns: columns.map((column, at) => stackBlocks(column, blocksAt(at))) };
}

/** By first chunk, so that a removed or purged table's rows are let go with it. */
const stacked = new WeakMap<object, { chunks: LinkedChunk[]; rows: Rows }>();

/** Its `columns` are the same objects for as long as its rows are unchanged. Never change them. */
export function linkedTable(project: Project, id: string): LinkedTable {
  const record = project.linkedTables.require(id);
  const chunks = inOrder(project.linkedChunks.by('table', id));
  const first = chunks[0] ?? record;
  const known = stacked.get(first)?.chunks;
  if (known?.length !== chunks.length || known.some((chunk, at) => chunk !== chunks[at]))
    stacked.set(first, { chunks, rows: stackChunks(record, chunks) });
  const { name, key, parent } = record;
  return { id, name, key, parent, ...stacked.get(first)!.rows };
}
