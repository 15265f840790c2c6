import Papa from 'papaparse';
import { cellAt, type Column, type Table } from '../../table/table.ts';

/** Finnish Excel, like most of Europe's, expects semicolons and decimal commas. */
export type CsvDialect = 'comma' | 'semicolon';

/** A block this small is collected while young, however wide the table. */
const CELLS_AT_ONCE = 20_000;

/** Text that a spreadsheet would run as a formula, or that already looks as if it had been guarded. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** An apostrophe keeps the cell text. The importer takes it off again, so no offset shifts. */
function guarded(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

function cellText(column: Column, row: number, dialect: CsvDialect): string {
  const cell = cellAt(column, row) ?? '';
  if (typeof cell === 'number')
    return dialect === 'comma' ? String(cell) : String(cell).replace('.', ',');
  // Excel reads a time after a space, but not after a T.
  return column.type === 'date' ? cell.replace('T', ' ') : guarded(cell);
}

/** UTF-8 with a byte-order mark, without which Excel garbles ä and ö. */
export function writeCsv({ rows, columns }: Table, dialect: CsvDialect): Blob {
  const lines = (cells: string[][]) =>
    new Blob([Papa.unparse(cells, { delimiter: dialect === 'comma' ? ',' : ';' }), '\r\n']);
  const parts = ['\ufeff', lines([columns.map(({ name }) => guarded(name))])];
  const rowsAtOnce = Math.ceil(CELLS_AT_ONCE / columns.length);
  for (let first = 0; first < rows; first += rowsAtOnce) {
    const block = Array.from({ length: Math.min(rowsAtOnce, rows - first) }, (_, offset) =>
      columns.map((column) => cellText(column, first + offset, dialect)),
    );
    parts.push(lines(block));
  }
  return new Blob(parts);
}
