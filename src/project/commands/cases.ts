import { range } from '../../math/vectors.ts';
import { Refusal } from '../../refusal.ts';
import { takeCompactly } from '../../table/blocks.ts';
import type { Column } from '../../table/table.ts';
import { quoted } from '../../wording.ts';
import type { Edit } from '../edit.ts';
import { collectionOf } from '../project.ts';
import type { Case } from '../records/cases.ts';
import { KIND_NAMES, KINDS } from '../schema.ts';

const CHUNK_ROWS = 2000;

export type NewCase = Pick<Case, 'name' | 'position'> &
  Partial<Pick<Case, 'date' | 'unit' | 'cells'>> & {
    content?: string | null;
    phrasesOnly?: boolean;
  };

export function putCase(edit: Edit, values: NewCase): Case {
  if (edit.project.cases.count('name', values.name) > 0) {
    throw new Refusal(`There is already a case ${quoted(values.name)}. Give this one another id.`);
  }
  return putFreeCase(edit, values);
}

/** For a name that is known to be free. A first import then needs no index of a million names. */
export function putFreeCase(edit: Edit, values: NewCase): Case {
  const {
    name,
    position,
    date = null,
    unit = null,
    cells = [],
    content,
    phrasesOnly = false,
  } = values;
  const id = edit.world.newId();
  const text =
    content || phrasesOnly
      ? edit.put('texts', { id: edit.world.newId(), case: id, content: content ?? '', phrasesOnly })
          .id
      : null;
  return edit.put('cases', { id, name, position, text, date, unit, cells });
}

/** Stores columns, named by field id, in chunks. Returns each row's entry for `Case.cells`. */
export function putChunks(
  edit: Edit,
  columns: Column[],
  rows: number,
): (row: number) => Case['cells'] {
  if (columns.length === 0) return () => [];
  const all = range(rows);
  const chunks = Array.from({ length: Math.ceil(rows / CHUNK_ROWS) }, (_, chunk) => {
    const block = all.subarray(chunk * CHUNK_ROWS, (chunk + 1) * CHUNK_ROWS);
    return edit.add('chunks', {
      columns: columns.map((column) => takeCompactly(column, block)) as never,
    }).id;
  });
  return (row) => [[chunks[Math.floor(row / CHUNK_ROWS)], row % CHUNK_ROWS]];
}

const KINDS_OF_A_CASE = KIND_NAMES.filter((kind) => 'case' in KINDS[kind].indexes);

/** Removes cases with their texts, tags and labels. Undo brings them back; a purge does not. */
export function deleteCases(edit: Edit, { cases }: { cases: string[] }): void {
  edit.describe(cases.length === 1 ? 'Delete a case' : 'Delete cases');
  for (const id of cases) {
    for (const kind of KINDS_OF_A_CASE) {
      for (const record of collectionOf(edit.project, kind).by('case', id))
        edit.remove(kind, record.id);
    }
    edit.remove('cases', id);
  }
}
