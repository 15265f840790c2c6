/** A chunk outlives a deleted case, so that Undo can bring its field values back. */
import { lengthOf } from '../table/blocks.ts';
import type { Column } from '../table/table.ts';
import type { Project } from './project.ts';
import type { RecordOf } from './schema.ts';

type Chunk = RecordOf<'chunks'>;

/** A 1 for each row that some case uses, by chunk. */
function usedRows(project: Project): Map<string, Uint8Array> {
  const used = new Map<string, Uint8Array>();
  for (const { id, columns } of project.chunks.values())
    used.set(id, new Uint8Array(columns.length > 0 ? lengthOf(columns[0]) : 0));
  for (const { cells } of project.cases.values()) {
    for (const [chunk, row] of cells) used.get(chunk)![row] = 1;
  }
  return used;
}

function holdsValue(column: Column, row: number): boolean {
  if (column.type === 'category') return column.codes[row] >= 0;
  return column.type === 'text' ? column.values[row] !== null : !Number.isNaN(column.values[row]);
}

function keepRows(column: Column, used: Uint8Array): Column {
  if (column.type === 'text')
    return { ...column, values: column.values.map((value, row) => (used[row] ? value : null)) };
  if (column.type !== 'category')
    return { ...column, values: column.values.map((value, row) => (used[row] ? value : NaN)) };
  const kept = new Map<number, number>();
  const codes = column.codes.map((code, row) => {
    if (!used[row] || code < 0) return -1;
    if (!kept.has(code)) kept.set(code, kept.size);
    return kept.get(code)!;
  });
  return { ...column, codes, levels: Array.from(kept.keys(), (code) => column.levels[code]) };
}

/** The chunks that hold values of no case, with those values, and levels only they used, taken out. */
export function withoutStrayCells(project: Project): Chunk[] {
  return [...usedRows(project)].flatMap(([id, used]) => {
    const { columns } = project.chunks.require(id);
    const isStray = (isUsed: number, row: number) =>
      !isUsed && columns.some((column) => holdsValue(column, row));
    if (!used.some(isStray)) return [];
    return { id, columns: columns.map((column) => keepRows(column, used)) } as Chunk;
  });
}
