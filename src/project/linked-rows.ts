/** The rows of linked tables that are about given people, for a purge. */
import { range } from '../math/vectors.ts';
import { takeCompactly } from '../table/blocks.ts';
import { positionsIn } from '../table/keys.ts';
import { columnNamed, toCategory } from '../table/table.ts';
import { linkedTable, orderedLinkedTables } from './linked-tables.ts';
import type { Project } from './project.ts';
import type { LinkedChunk } from './records/linked.ts';

/** The cases' ids, and the units of which they are the only cases. */
export function peopleOf(project: Project, cases: ReadonlySet<string>): string[] {
  const all = [...project.cases.values()];
  const staying = new Set(all.filter(({ id }) => !cases.has(id)).map(({ unit }) => unit));
  return all
    .filter(({ id }) => cases.has(id))
    .flatMap(({ name, unit }) => (unit === null || staying.has(unit) ? name : [name, unit]));
}

/** Positions of the rows that name one of the people, or that belong to such a row. */
function rowsAbout(project: Project, id: string, people: readonly string[]): Int32Array {
  const table = linkedTable(project, id);
  const matches = table.key === null ? [] : [positionsIn(people, columnNamed(table, table.key))];
  if (table.parent) {
    const { table: parent, column, to } = table.parent;
    const theirs = takeCompactly(
      columnNamed(linkedTable(project, parent), to),
      rowsAbout(project, parent, people),
    );
    matches.push(positionsIn(toCategory(theirs).levels, columnNamed(table, column)));
  }
  return range(table.rows).filter((row) => matches.some((positions) => positions[row] >= 0));
}

/** How many rows are about the people, and each chunk that holds some, as it is without them. */
export function withoutLinkedRows(project: Project, people: readonly string[]) {
  let rows = 0;
  const chunks = orderedLinkedTables(project).flatMap(({ id }) => {
    const { numbers } = linkedTable(project, id);
    const going = new Set(rowsAbout(project, id, people).map((row) => numbers[row]));
    rows += going.size;
    return project.linkedChunks.by('table', id).flatMap((chunk) => {
      const kept = range(chunk.numbers.length).filter((row) => !going.has(chunk.numbers[row]));
      if (kept.length === chunk.numbers.length) return [];
      const columns = chunk.columns.map((column) => takeCompactly(column, kept));
      return { ...chunk, numbers: kept.map((row) => chunk.numbers[row]), columns } as LinkedChunk;
    });
  });
  return { rows, chunks };
}
