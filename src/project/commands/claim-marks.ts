/** Keeps the marks on claims in step with the rows of linked tables. */
import { positionsIn } from '../../table/keys.ts';
import type { Edit } from '../edit.ts';
import { linkedTable } from '../linked-tables.ts';
import { keyOf } from '../records/kind.ts';

/** After a purge, no mark outlives its row. */
export function removeStrayMarks(edit: Edit): void {
  const { claimMarks, linkedChunks } = edit.project;
  for (const { id, table, number } of claimMarks.values()) {
    if (number === null) continue;
    const isThere = linkedChunks
      .by('table', table)
      .some(({ numbers }) => numbers.at(-1)! >= number && numbers.includes(number));
    if (!isThere) edit.remove('claimMarks', id);
  }
}

/** A table that takes the name of a removed one takes its marks too, wherever just one row has the claim's id. */
export function adoptMarks(edit: Edit, id: string): void {
  const { claimMarks, linkedTables } = edit.project;
  const { name } = linkedTables.require(id);
  const waiting = [...claimMarks.values()].filter(
    ({ table, claim }) => claim?.table === name && !linkedTables.get(table),
  );
  if (waiting.length === 0) return;
  const { columns, numbers } = linkedTable(edit.project, id);
  for (const column of columns) {
    const marks = waiting.filter(({ claim }) => claim!.column === column.name);
    if (marks.length === 0) continue;
    const ids = [...new Set(marks.map(({ claim }) => claim!.id))];
    const found = new Map(ids.map((claim): [string, number[]] => [claim, []]));
    positionsIn(ids, column).forEach(
      (at, row) => at >= 0 && found.get(ids[at])!.push(numbers[row]),
    );
    for (const mark of marks) {
      const [number, another] = found.get(mark.claim!.id)!;
      if (!number || another) continue;
      edit.remove('claimMarks', mark.id);
      edit.put('claimMarks', { ...mark, id: keyOf(id, `${number}`), table: id, number });
    }
  }
}
