/** The cells of one XLSX worksheet, and the workbook's table of strings. */
import { walkXml } from '../xml.ts';
import { plainNumber, type NumberReader } from './number-formats.ts';
import { isBlank, SheetBuilder, type RawCell, type Sheet } from './sheet.ts';

export interface WorkbookTables {
  strings: string[];
  numbers: NumberReader[];
}

/** Gathers a value from its runs of text, leaving out formulas and phonetic guides. */
class ValueText {
  private value = '';
  private isInValue = false;
  private isInGuide = false;

  pass(element: string, isOpening: boolean): void {
    if (element === 'v' || element === 't') this.isInValue = isOpening;
    else if (element === 'rPh') this.isInGuide = isOpening;
  }

  readonly add = (text: string): void => {
    if (this.isInValue && !this.isInGuide) this.value += text;
  };

  /** Characters that XML cannot hold are written as `_x000D_`. */
  take(): string {
    const { value } = this;
    this.value = '';
    if (!value.includes('_x')) return value;
    return value.replaceAll(/_x([\da-fA-F]{4})_/g, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
  }
}

export function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  const value = new ValueText();
  walkXml(xml, {
    open: (name) => value.pass(name, true),
    close: (name) => (name === 'si' ? strings.push(value.take()) : value.pass(name, false)),
    text: value.add,
  });
  return strings;
}

/** 0 for `A7`, 26 for `AA7`. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; at < 3 && address.charCodeAt(at) > 64; at++) {
    column = column * 26 + (address.charCodeAt(at) & 31);
  }
  return column - 1;
}

function cellOf(text: string, type: string, style: number, tables: WorkbookTables): RawCell {
  if (text === '' || type === 'e') return null;
  if (type === 's') return tables.strings[Number(text)];
  if (type === 'b') return String(text === '1' || text === 'true');
  const value = type === 'n' && !/^\d{16,}$/.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? (tables.numbers[style] ?? plainNumber)(value) : text;
}

/** A cell merged down over several rows, such as an id beside its phrases, belongs to each of them. */
function fillMergedRows({ columns, rowNumbers }: Sheet, ranges: readonly string[]): void {
  if (ranges.length === 0) return;
  const rowAt = new Map(Array.from(rowNumbers, (number, row) => [number, row]));
  for (const range of ranges) {
    const [top, bottom] = (range.match(/\d+/g) ?? []).map(Number);
    const [first, column] = [rowAt.get(top), columns[columnOf(range)]];
    if (first === undefined || !column) continue;
    for (let row = first + 1; rowNumbers[row] <= bottom; row++)
      column.codes[row] = column.codes[first];
  }
}

/** A formula gives its saved value, and an error is missing. Cells and rows with no address follow the last. */
export function worksheet(xml: string, name: string, tables: WorkbookTables): Sheet {
  const builder = new SheetBuilder(name);
  const value = new ValueText();
  const merged: string[] = [];
  let cells: RawCell[] = [];
  let [rowNumber, column, style, type] = [0, -1, 0, 'n'];
  walkXml(xml, {
    open(element, attribute) {
      if (element === 'c') {
        const address = attribute('r');
        column = address ? columnOf(address) : column + 1;
        type = attribute('t') ?? 'n';
        style = type === 'n' ? Number(attribute('s') ?? 0) : 0;
      } else if (element === 'row') {
        rowNumber = Number(attribute('r') ?? rowNumber + 1);
        column = -1;
        cells = [];
      } else if (element === 'mergeCell') merged.push(attribute('ref') ?? '');
      else value.pass(element, true);
    },
    close(element) {
      if (element === 'c') {
        const cell = cellOf(value.take(), type, style, tables);
        if (!isBlank(cell)) cells[column] = cell;
      } else if (element === 'row' && cells.length > 0) builder.add(cells, rowNumber);
      else value.pass(element, false);
    },
    text: value.add,
  });
  const sheet = builder.finish();
  fillMergedRows(sheet, merged);
  return sheet;
}
