import type { Cell, Column, Table } from './table.ts';

/** A column of numbers if every value present is one, and otherwise of text. */
export function columnOfCells(name: string, cells: readonly Cell[]): Column {
  if (cells.every((cell) => typeof cell !== 'string')) {
    return {
      type: 'number',
      name,
      values: Float64Array.from(cells, (cell) => (cell as number | null) ?? NaN),
    };
  }
  return { type: 'text', name, values: cells.map((cell) => cell?.toString() ?? null) };
}

/** A row for each record, and a column for each reader. */
export function tableOfRecords<Item>(
  records: readonly Item[],
  readers: Record<string, (record: Item) => Cell>,
): Table {
  const columns = Object.entries(readers).map(([name, read]) =>
    columnOfCells(name, records.map(read)),
  );
  return { rows: records.length, columns };
}
