import { wholeNumber } from '../../wording.ts';
import { checkTableSize, LIMITS, textTooLong } from '../limits.ts';

/** A cell as the file holds it, before its column has a type. */
export type RawCell = string | number | Date | null;

/**
 * Each spelling is stored and interpreted once, so a column costs four bytes a row and a million
 * dates take as long to read as the few thousand different ones. Spelling 0 is the empty cell.
 */
export interface RawColumn {
  spellings: RawCell[];
  codes: Int32Array;
}

/** The rows of a file that are not blank, titles and all. */
export interface Sheet {
  name: string;
  columns: RawColumn[];
  /** Where each row is in the file, counting from 1. A gap stands for blank rows. */
  rowNumbers: Int32Array;
  /** The first row is known to hold the column names, and the rest cases. */
  isPlain?: boolean;
  /** Of a delimited file: the cells written in each row. */
  widths?: Int32Array;
  /** The format leaves no doubt that 1.234 is a little over one. */
  hasDecimalPoint?: boolean;
  isHidden?: boolean;
  notes?: string[];
}

/** Past this many spellings a column is mostly unique values, and looking them up no longer pays. */
const MOST_LOOKED_UP = 2 ** 16;
/** Looking up a long text reads all of it, so that is given up sooner. */
const LONG_TEXT = 200;
const MOST_LONG_LOOKED_UP = 256;

export function isBlank(cell: RawCell | undefined): boolean {
  return cell === null || cell === undefined || (typeof cell === 'string' && cell.trim() === '');
}

class ColumnBuilder {
  private readonly spellings: RawCell[] = [null];
  private readonly codeOf = new Map<RawCell, number>();
  private codes = new Int32Array(64);
  private longTexts = 0;

  set(row: number, cell: RawCell): void {
    if (row >= this.codes.length) this.resize(2 * row);
    const isLong = typeof cell === 'string' && cell.length > LONG_TEXT;
    const isLookedUp =
      this.spellings.length < MOST_LOOKED_UP && !(isLong && this.longTexts > MOST_LONG_LOOKED_UP);
    let code = isLookedUp ? this.codeOf.get(cell) : undefined;
    if (code === undefined) {
      code = isBlank(cell) ? 0 : this.spellings.push(cell) - 1;
      if (isLookedUp) this.codeOf.set(cell, code);
      if (isLong) this.longTexts++;
    }
    this.codes[row] = code;
  }

  finish(rows: number): RawColumn {
    this.resize(rows);
    return { spellings: this.spellings, codes: this.codes };
  }

  private resize(length: number): void {
    const resized = new Int32Array(length);
    resized.set(this.codes.subarray(0, length));
    this.codes = resized;
  }
}

/** Takes a row at a time, so that a file past the limits is refused before it fills the memory. */
export class SheetBuilder {
  private readonly columns: ColumnBuilder[] = [];
  private readonly rowNumbers: number[] = [];

  constructor(private readonly name: string) {}

  add(cells: readonly (RawCell | undefined)[], rowNumber: number): void {
    const row = this.rowNumbers.push(rowNumber) - 1;
    checkTableSize(this.name, row, Math.max(cells.length, this.columns.length));
    while (this.columns.length < cells.length) this.columns.push(new ColumnBuilder());
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column] ?? null;
      if (typeof cell === 'string' && cell.length > LIMITS.textLength) {
        throw textTooLong(`Row ${wholeNumber(rowNumber)} of ${this.name}`);
      }
      this.columns[column].set(row, cell);
    }
  }

  /** For formats whose column names are known only at the end. */
  setHeader(names: readonly string[]): void {
    for (const [column, name] of names.entries()) this.columns[column].set(0, name);
  }

  finish(): Sheet {
    return {
      name: this.name,
      columns: this.columns.map((column) => column.finish(this.rowNumbers.length)),
      rowNumbers: new Int32Array(this.rowNumbers),
    };
  }
}

export function rowOf({ columns }: Sheet, row: number): RawCell[] {
  return columns.map(({ spellings, codes }) => spellings[codes[row]]);
}
