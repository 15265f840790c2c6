import writeExcelFile, { type Cell } from 'write-excel-file/universal';
import { range } from '../../math/vectors.ts';
import { Refusal } from '../../refusal.ts';
import { DAY } from '../../table/dates.ts';
import { cellAt, type Column, type Table } from '../../table/table.ts';
import { counted, listed, quoted } from '../../wording.ts';

const LONGEST_CELL = 32_767;
const MOST_COLUMNS = 16_384;
const MOST_ROWS = 1_048_575;
/** The writer holds every cell as an object, and then the whole sheet as one string. */
const MOST_CELLS = 5_000_000;

/** What XML would drop or change, and text that would be mistaken for the escape of such a character. */
// oxlint-disable-next-line no-control-regex
const NEEDS_ESCAPE = /[\0-\x08\x0b-\x1f\x7f-\x9f\ufdd0-\ufdef\ufffd-\uffff]|_(?=x[\da-f]{4})/gi;

function escaped(text: string): string {
  return text.replaceAll(
    NEEDS_ESCAPE,
    (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

/** The writer checks none of Excel's limits, and Excel cuts what is past them. */
function checkLimits({ rows, columns }: Table): void {
  if (rows > MOST_ROWS || columns.length > MOST_COLUMNS || rows * columns.length > MOST_CELLS) {
    const size = `${counted(rows, 'row')} and ${counted(columns.length, 'column')}`;
    throw new Refusal(
      `A table of ${size} is too large for a workbook. Choose CSV, which holds it.`,
    );
  }
  const texts = columns.filter(({ type }) => type === 'text' || type === 'category');
  const tooLong = range(rows).filter((row) =>
    texts.some((column) => String(cellAt(column, row)).length > LONGEST_CELL),
  );
  if (tooLong.length === 0) return;
  const names = listed(Array.from(tooLong, (row) => quoted(String(cellAt(columns[0], row)))));
  throw new Refusal(
    `An Excel cell holds ${counted(LONGEST_CELL, 'character')}, which is too few for ${names}. Choose CSV, which holds the whole text.`,
  );
}

function cellOf(column: Column, row: number): Cell {
  const cell = cellAt(column, row);
  if (cell === null || typeof cell === 'number') return cell;
  if (column.type !== 'date') return escaped(cell);
  const time = column.values[row];
  return { value: new Date(time), format: time % DAY === 0 ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss' };
}

/** One sheet. Text is stored as text, so `=1+1` is no formula and `0071` keeps its zeros. */
export function writeXlsx(table: Table): Promise<Blob> {
  checkLimits(table);
  const { rows, columns } = table;
  const header = columns.map(({ name }): Cell => ({ value: escaped(name), fontWeight: 'bold' }));
  const body = Array.from(range(rows), (row) => columns.map((column) => cellOf(column, row)));
  const widths = columns.map(({ name }) => ({
    width: Math.min(Math.max(name.length + 2, 18), 40),
  }));
  return writeExcelFile([header, ...body], { columns: widths, stickyRowsCount: 1 }).toBlob();
}
