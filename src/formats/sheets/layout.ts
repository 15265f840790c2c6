/** Finds the table in a sheet, among titles, export details, units, totals and footnotes. */
import { Refusal } from '../../refusal.ts';
import { counted, quoted, wholeNumber } from '../../wording.ts';
import { dateReadings } from '../columns/dates.ts';
import { isMissingWord } from '../columns/missing.ts';
import { isWordsName } from '../columns/names.ts';
import { numberReadings, unitOf } from '../columns/numbers.ts';
import { cellText } from '../columns/spellings.ts';
import { isBlank, rowOf, type RawCell, type Sheet } from './sheet.ts';

export interface Layout {
  /** The column names, or null when the table has none. */
  header: RawCell[] | null;
  /** The first row of cases, and the one past the last. */
  start: number;
  end: number;
  notes: string[];
}

/** How far down the column names may be. */
const MOST_TITLE_ROWS = 30;
const TOTAL = /^(grand |sub)?(totals?|sum|summa|yhteensä|yht\.?|totalt|mean|average|keskiarvo):?$/i;
const BRACKETED = /^(\(.{1,20}\)|\[.{1,20}\])$/;

const filledOf = (cells: readonly RawCell[]) => cells.filter((cell) => !isBlank(cell));

const hasKnownName = (cells: readonly RawCell[]) =>
  cells.some((cell) => isWordsName(cellText(cell)));

function isFigure(cell: RawCell): boolean {
  return numberReadings(cell) !== undefined || dateReadings(cell) !== undefined;
}

/** Words of a name's length, and no numbers or dates. */
export function looksLikeNames(cells: readonly RawCell[]): boolean {
  return filledOf(cells).every(
    (cell) => typeof cell === 'string' && cell.length <= 100 && !isFigure(cell),
  );
}

/** The columns that hold only numbers or dates in these rows. */
function figureColumns(rows: RawCell[][]): number[] {
  return (rows[0] ?? []).flatMap((_, column) => {
    const cells = filledOf(rows.map((row) => row[column])).filter((cell) => !isMissingWord(cell));
    return cells.length > 0 && cells.every(isFigure) ? [column] : [];
  });
}

/** Whether a row holds names, and all above it is titles, export details or names of column groups. */
function supersedes(rows: RawCell[][], row: number, rowNumbers: Int32Array): boolean {
  const cells = rows[row];
  const width = filledOf(cells).length;
  if (width < 2 || !looksLikeNames(cells)) return false;
  const figures = figureColumns(rows.slice(row + 1));
  const capsFigures =
    figures.length > 0 && figures.every((at) => !isBlank(cells[at]) && !isMissingWord(cells[at]));
  const followsGap = rowNumbers[row] > rowNumbers[row - 1] + 1;
  return rows.slice(0, row).every((above) => {
    const filled = filledOf(above);
    if (/^# |:$/.test(cellText(filled[0]).trim()) && (filled.length <= 2 || followsGap))
      return true;
    if (capsFigures)
      return new Set(filled).size < width || (hasKnownName(cells) && !hasKnownName(filled));
    const lacksOnlyFirst = isBlank(above[0]) && filled.length === width - 1;
    return !lacksOnlyFirst && (filled.length <= width / 2 || (followsGap && filled.length < width));
  });
}

/** Figures above figures are a case, unless they count up as years and column numbers do. */
function isCase(cells: RawCell[], below: RawCell[][]): boolean {
  const tops = filledOf(below.length > 0 ? figureColumns(below).map((at) => cells[at]) : cells);
  const countsUp = tops.every((top, at) => Number(top) === Number(tops[0]) + at);
  const areYears = tops.every((top) => /^(19|20)\d\d$/.test(cellText(top)));
  return tops.length > 0 && tops.every(isFigure) && !areYears && !(countsUp && tops.length > 1);
}

/** Units in brackets may stand under any name, and bare ones only above figures. */
function isUnits(cells: RawCell[], below: RawCell[][]): boolean {
  const figures = new Set(figureColumns(below));
  const texts = cells.map((cell) => cellText(cell).trim());
  const isUnit = (text: string, column: number) =>
    BRACKETED.test(text) || (figures.has(column) && (text === '-' || unitOf(`1 ${text}`) !== ''));
  return (
    figures.size > 0 &&
    looksLikeNames(cells) &&
    texts.some(isUnit) &&
    (texts.includes('') || texts.every(isUnit)) &&
    texts.every((text, column) => text === '' || figures.has(column) || isUnit(text, column))
  );
}

function isTotals(cells: RawCell[], above: RawCell[][]): boolean {
  const [first, ...others] = filledOf(cells);
  const isTotal = (cell: RawCell) => TOTAL.test(cellText(cell).trim());
  return (
    isTotal(first) &&
    others.length > 0 &&
    others.every(isFigure) &&
    !above.some((row) => row[cells.indexOf(first)] === first)
  );
}

function rowsBetween(sheet: Sheet, start: number, end: number): RawCell[][] {
  return Array.from({ length: Math.max(0, end - start) }, (_, at) => rowOf(sheet, start + at));
}

function findHeader(rows: RawCell[][], rowNumbers: Int32Array): number {
  const widths = rows.map((cells) => filledOf(cells).length);
  const named = rows
    .slice(0, MOST_TITLE_ROWS)
    .findLastIndex((_, row) => row > 0 && supersedes(rows, row, rowNumbers));
  if (named > 0) return named;
  const widest = Math.max(...widths);
  return widest > 2 && widths[0] === 1 ? widths.findIndex((width) => width > widest / 2) : 0;
}

/** Nearly empty rows at the end of a full table, with words where it has figures. */
function findScribbles(sheet: Sheet, start: number): number {
  const count = sheet.rowNumbers.length;
  const width = filledOf(rowOf(sheet, start - 1)).length;
  const isSparse = (cells: RawCell[]) => filledOf(cells).length <= width / 3;
  let end = count;
  while (end > Math.max(start, count - MOST_TITLE_ROWS) && isSparse(rowOf(sheet, end - 1))) end--;
  const above = rowsBetween(sheet, Math.max(start, end - 50), end);
  const figures = figureColumns(above);
  const below = rowsBetween(sheet, end, count);
  const misplaced = filledOf(below.flatMap((cells) => figures.map((column) => cells[column])));
  const areWords =
    misplaced.length > 0 && looksLikeNames(misplaced) && !misplaced.some(isMissingWord);
  return areWords && !sheet.widths && !above.some(isSparse) ? end : count;
}

/** Lone sentences at the end, set off from the table by a blank row. */
function findFootnotes(sheet: Sheet, start: number): number {
  const { rowNumbers } = sheet;
  let end = rowNumbers.length;
  for (let row = end - 1; row > start; row--) {
    const filled = filledOf(rowOf(sheet, row));
    if (filled.length > 1 || !/\S \S/.test(cellText(filled[0]))) break;
    if (rowNumbers[row] > rowNumbers[row - 1] + 1) end = row;
  }
  return end;
}

/** A row may leave out its last cells, unless that looks like a line break outside quotes. */
function checkWidths(sheet: Sheet, first: number, end: number): void {
  const { widths, rowNumbers, columns, name } = sheet;
  if (!widths) return;
  const width = widths[first];
  const named = rowOf(sheet, first).findLastIndex((cell) => !isBlank(cell)) + 1;
  const opensWithId = (row: number) => /^\S*\d\S*$/.test(cellText(rowOf(sheet, row)[0]));
  for (let row = first + 1; row < end; row++) {
    const overflows = widths[row] > width && columns.slice(width).some(({ codes }) => codes[row]);
    const isBroken =
      widths[row] < named &&
      (widths[row] === 1 || (widths[row] + widths[row + 1] === width + 1 && !opensWithId(row + 1)));
    if (!overflows && !isBroken) continue;
    throw new Refusal(
      `Row ${wholeNumber(rowNumbers[row])} of ${name} has ${counted(widths[row], 'cell')}, but the table has ${counted(width, 'column')}. Put quotation marks around a cell that holds a ${overflows ? 'separator' : 'line break'}, or mend the row.`,
    );
  }
}

/** `headerRow` overrides the search: the row of the names, counting from 1, or 0 for none. */
export function findLayout(sheet: Sheet, headerRow?: number): Layout {
  const { rowNumbers } = sheet;
  const count = rowNumbers.length;
  if (sheet.isPlain) return { header: rowOf(sheet, 0), start: 1, end: count, notes: [] };

  const opening = rowsBetween(sheet, 0, Math.min(count, 2 * MOST_TITLE_ROWS));
  const first =
    headerRow === undefined
      ? findHeader(opening, rowNumbers)
      : headerRow && rowNumbers.indexOf(headerRow);
  if (first < 0) {
    throw new Refusal(
      `Row ${headerRow} of ${sheet.name} is blank. Give the row of the column names.`,
    );
  }
  const notes: string[] = [];
  const leaveOut = (row: number, what: string) =>
    notes.push(
      `Left out ${what} at row ${wholeNumber(rowNumbers[row])}: ${quoted(filledOf(rowOf(sheet, row)).map(cellText).join(' '))}.`,
    );
  if (first > 0) leaveOut(0, `${counted(first, 'row')} above the table, starting`);

  const top = rowOf(sheet, first);
  let end =
    filledOf(top).length > 1
      ? Math.min(findFootnotes(sheet, first + 1), findScribbles(sheet, first + 1))
      : count;
  if (end < count) leaveOut(end, `${counted(count - end, 'row')} below the table, starting`);
  const body = (start: number) => rowsBetween(sheet, start, Math.min(end, start + 50));
  while (
    end > first + 2 &&
    isTotals(rowOf(sheet, end - 1), body(first).slice(0, end - first - 1))
  ) {
    leaveOut(--end, 'the totals');
  }
  checkWidths(sheet, first, end);

  if (headerRow === undefined ? isCase(top, body(first + 1)) : headerRow === 0) {
    notes.push('The table has no column names, so its first row is read as a case.');
    return { header: null, start: first, end, notes };
  }
  const hasUnits = end > first + 2 && isUnits(rowOf(sheet, first + 1), body(first + 2));
  if (hasUnits) leaveOut(first + 1, 'the units');
  return { header: top, start: first + (hasUnits ? 2 : 1), end, notes };
}
