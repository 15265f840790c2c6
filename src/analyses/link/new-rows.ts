import { range } from '../../math/vectors.ts';
import { cellAt, takeCells, type Table } from '../../table/table.ts';

const signature = ({ columns }: Table, row: number) =>
  JSON.stringify(
    columns.map((column) => ('codes' in column ? cellAt(column, row) : column.values[row])),
  );

/** The rows that `held` lacks. A row that it holds once is passed over once, so real repeats are kept. */
export function newRows(table: Table, held: Table): Table {
  const left = new Map<string, number>();
  for (let row = 0; row < held.rows; row++) {
    const key = signature(held, row);
    left.set(key, (left.get(key) ?? 0) + 1);
  }
  const rows = range(table.rows).filter((row) => {
    const key = signature(table, row);
    const count = left.get(key) ?? 0;
    if (count > 0) left.set(key, count - 1);
    return count === 0;
  });
  return { rows: rows.length, columns: table.columns.map((column) => takeCells(column, rows)) };
}
