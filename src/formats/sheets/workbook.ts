import { strFromU8 } from 'fflate';
import readWorkbook from 'read-excel-file/web-worker';
import { Refusal } from '../../refusal.ts';
import { damagedFile, repack, unpackOfficeXml } from '../archive.ts';
import type { InputFile } from '../input-file.ts';
import { checkTableSize } from '../limits.ts';
import { isBlank, SheetBuilder, type RawCell, type Sheet } from './sheet.ts';

const FILLED_CELL = /<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g;
const DAY = 86_400_000;

/** The library lays out every cell up to the farthest value, so one stray cell could fill the memory. */
function checkExtent(name: string, xml: Uint8Array): void {
  let [rows, lastColumn] = [0, ''];
  for (const [, letters, row] of strFromU8(xml).matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row));
    if (letters.padStart(3) > lastColumn) lastColumn = letters.padStart(3);
  }
  const letters = lastColumn.trim();
  const columns = letters.split('').reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  checkTableSize(`${name}, which reaches cell ${letters}${rows},`, rows, columns);
}

/**
 * Serial dates carry rounding error, so they go to the nearest second. Excel counts a 29 February
 * 1900, which makes earlier dates a day late, and keeps a bare time of day on day 0.
 */
function dateCell(date: Date): RawCell {
  const time = Math.round(date.getTime() / 1000) * 1000;
  if (Number.isNaN(time)) return null;
  const serial = (time - Date.UTC(1899, 11, 30)) / DAY;
  if (serial >= 0 && serial < 1) return new Date(time).toISOString().slice(11, 19);
  return new Date(serial >= 1 && serial < 60 ? time + DAY : time);
}

function rawCell(cell: unknown): RawCell {
  if (cell instanceof Date) return dateCell(cell);
  // Excel shows 15 digits; the rest is the rounding error of formulas.
  if (typeof cell === 'number') return Number.isInteger(cell) ? cell : Number(cell.toPrecision(15));
  return typeof cell === 'boolean' ? String(cell) : (cell as string | null);
}

/** Every sheet of an XLSX file. A formula gives its saved value, and an error is missing. */
export async function workbookSheets(file: InputFile): Promise<Sheet[]> {
  const parts = unpackOfficeXml(file);
  if (!parts['xl/workbook.xml']) {
    throw new Refusal(
      `${file.name} is not an XLSX workbook. If it is an archive, unpack it first.`,
    );
  }
  for (const [path, xml] of Object.entries(parts)) {
    if (path.includes('worksheets/')) checkExtent(file.name, xml);
  }
  const sheets = await readWorkbook(repack(parts), { trim: false }).catch(() => {
    throw damagedFile(file.name);
  });
  return sheets.map(({ sheet, data }) => {
    const builder = new SheetBuilder(sheet);
    for (const [index, row] of data.entries()) {
      const cells = row.map(rawCell);
      if (!cells.every(isBlank)) builder.add(cells, index + 1);
    }
    return builder.finish();
  });
}
