/**
 * Cells that come back from a CSV file exactly as they went in. A text that a writer might escape or a
 * reader trim, such as `=1+1` or one with a line break, is written as a JSON string; others as they are.
 */
import * as v from 'valibot';
import { rowOf, type RawCell, type Sheet } from '../../formats/sheets/sheet.ts';
import { Refusal } from '../../refusal.ts';
import { cellAt, isoDate, type Column } from '../../table/table.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { quoted, wholeNumber } from '../../wording.ts';

const AT_RISK = /^(?![\p{L}\p{N}])|\s$|[\p{Cc}\p{Cs}]/u;
const MOST_WHOLE = 10_000_000;
const jsonString = v.pipe(v.string(), v.parseJson(), v.string());

export function exactTexts(name: string, texts: readonly (string | null)[]): Column {
  const values = texts.map((text) =>
    text !== null && AT_RISK.test(text) ? JSON.stringify(text) : text,
  );
  return { type: 'text', name, values };
}

export function exactColumn(name: string, column: Column): Column {
  if (column.type === 'number') return { ...column, name };
  const { length } = column.type === 'category' ? column.codes : column.values;
  return exactTexts(
    name,
    Array.from({ length }, (_, row) => cellAt(column, row) as string | null),
  );
}

function textOf(cell: RawCell): string | null {
  if (cell instanceof Date) return isoDate(cell.getTime());
  if (typeof cell !== 'string') return cell === null ? null : String(cell);
  const parsed = cell.startsWith('"') ? v.safeParse(jsonString, cell) : null;
  return parsed?.success ? parsed.output : cell;
}

/** Reads such columns by name. Its first row holds the names. */
export class ExactSheet {
  readonly rows: number;
  readonly #sheet: Sheet;
  readonly #names: string[];

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
    this.#names = rowOf(sheet, 0).map((cell) => foldPhrase(textOf(cell) ?? ''));
    this.rows = sheet.rowNumbers.length - 1;
  }

  /** `parse` returns undefined for a cell that is not what is `expected`. */
  read<Value>(
    name: string,
    expected: string,
    parse: (cell: string | null) => Value | undefined,
  ): Value[] {
    const { name: file, columns, rowNumbers } = this.#sheet;
    const remedy = 'Give the table that was exported with this plan, unchanged.';
    const position = this.#names.indexOf(foldPhrase(name));
    if (position < 0) throw new Refusal(`${file} has no column ${quoted(name)}. ${remedy}`);
    const { spellings, codes } = columns[position];
    const texts = spellings.map(textOf);
    const values = texts.map(parse);
    return Array.from(codes.subarray(1), (code, row) => {
      const value = values[code];
      if (value !== undefined) return value;
      throw new Refusal(
        `Row ${wholeNumber(rowNumbers[row + 1])} of ${file} has ${quoted(texts[code] ?? '')} in ${quoted(name)}, which is not ${expected}. ${remedy}`,
      );
    });
  }

  texts(name: string): (string | null)[] {
    return this.read(name, 'text', (cell) => cell);
  }

  wholeNumbers(name: string): Int32Array {
    const parse = (cell: string | null) =>
      /^\d+(\.0+)?$/.test(cell ?? '') && Number(cell) <= MOST_WHOLE ? Number(cell) : undefined;
    return Int32Array.from(this.read(name, 'a whole number', parse));
  }

  /** An empty cell is NaN. A number may have a decimal comma, and never has a thousands mark. */
  figures(name: string, type: 'number' | 'date'): Float64Array {
    const parse = (cell: string | null) => {
      if (cell === null) return NaN;
      const isoTime = /^\d{4}-\d\d-\d\d/.test(cell)
        ? `${cell}${cell.includes('T') ? '' : 'T00:00'}Z`
        : '';
      const value = type === 'date' ? Date.parse(isoTime) : Number(cell.replace(',', '.'));
      return Number.isFinite(value) ? value : undefined;
    };
    return Float64Array.from(this.read(name, `a ${type}`, parse));
  }
}
