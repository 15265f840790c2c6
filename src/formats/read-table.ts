import Papa from 'papaparse';
import { toCategory, type Column, type Table } from '../table/table.ts';
import type { InputFile } from './input-file.ts';

export type { InputFile };

function typedColumn(name: string, cells: (string | null)[]): Column {
  const values = Float64Array.from(cells, (cell) => (cell === null ? NaN : Number(cell)));
  if (cells.every((cell, row) => cell === null || Number.isFinite(values[row]))) {
    return { type: 'number', name, values };
  }
  const text: Column = { type: 'text', name, values: cells };
  const category = toCategory(text);
  return category.levels.length <= 50 ? category : text;
}

/** A CSV file as typed columns. */
export function readTable({ bytes }: InputFile): Promise<Table> {
  const text = new TextDecoder().decode(bytes);
  const [header, ...rows] = Papa.parse<string[]>(text, { skipEmptyLines: true }).data;
  const columns = header.map((name, index) =>
    typedColumn(
      name,
      rows.map((row) => row[index] || null),
    ),
  );
  return Promise.resolve({ rows: rows.length, columns });
}
