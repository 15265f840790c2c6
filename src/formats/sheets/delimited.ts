/** CSV, TSV and pasted cells. */
import { Refusal } from '../../refusal.ts';
import { wholeNumber } from '../../wording.ts';
import { isWordsName } from '../columns/names.ts';
import { LIMITS } from '../limits.ts';
import { looksLikeNames } from './layout.ts';
import { isBlank, SheetBuilder, type Sheet } from './sheet.ts';
import { splitRows, type Dialect } from './split-rows.ts';

/** The rarer in prose, the earlier: a tie goes to the first. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 200;
/** The apostrophe that an export puts before a cell which a spreadsheet would run as a formula. */
const FORMULA_GUARD = /^'(?='*[=+\-@\t\r])/;

interface Fit extends Dialect {
  /** The share of rows, from the header on, that are as wide as it. */
  share: number;
  rows: number;
  header: string[];
}

function sampleRows(text: string, separator: string): string[][] {
  const rows: string[][] = [];
  const opening = text.slice(0, 2 * LIMITS.textLength);
  for (const { cells } of splitRows(opening, { separator, isSpaced: false })) {
    if (!cells.every(isBlank) && rows.push(cells) === SAMPLE_ROWS) break;
  }
  return rows;
}

const isColumnName = (line: string) => !/\S \S/.test(line) && isWordsName(line);

function fitOf(text: string, separator: string): Fit {
  const rows = sampleRows(text, separator);
  const counts = new Map<number, number>();
  for (const { length } of rows) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [width, count] = [...counts].toSorted((a, b) => b[1] - a[1])[0] ?? [0, 0];
  const first = rows.findIndex(({ length }) => length === width);
  const header = rows[first] ?? [];
  const share = count / (rows.length - first);
  const isSpaced = header.slice(1).every((cell) => /^( |$)/.test(cell));
  // Under a first row with no separator, the others may be one column of prose or of decimal commas.
  const isTable =
    count > 0 &&
    (rows[0].length > 1 ||
      (first < 20 &&
        count > 1 &&
        share >= 0.6 &&
        (separator === '\t' || (looksLikeNames(header) && !isColumnName(rows[0][0]))) &&
        !(isSpaced && share < 1)));
  return { separator, isSpaced, share: isTable ? share : 0, rows: count, header };
}

function bestFit(text: string): Fit | undefined {
  const fits = SEPARATORS.map((separator) => fitOf(text, separator));
  const merit = ({ share, rows }: Fit) => share * rows;
  return fits.filter(({ share }) => share > 0).toSorted((a, b) => merit(b) - merit(a))[0];
}

/** Tells a table saved as plain text from a statement. */
export function looksDelimited(text: string): boolean {
  const fit = bestFit(text);
  if (!fit || fit.share < 0.9 || fit.rows < 2) return false;
  return looksLikeNames(fit.header) && (fit.separator === '\t' || !fit.isSpaced);
}

/** The separator is the one that Excel's `sep=` line names, or else the one that gives the most even rows. */
export function delimitedSheet(source: string, name: string): Sheet {
  const text = /^\s*```/.test(source) ? source.replace(/```.*/, '').replace(/```\s*$/, '') : source;
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(text)?.[1];
  const dialect = declared
    ? { separator: declared, isSpaced: false }
    : (bestFit(text) ?? { separator: '', isSpaced: false });
  const builder = new SheetBuilder(name);
  const hasGuards = /'[=+\-@\t\r]/.test(text);
  const widths: number[] = [];
  let rowNumber = 0;
  for (const { cells, hasOpenQuote } of splitRows(text, dialect)) {
    rowNumber++;
    if (hasOpenQuote) {
      throw new Refusal(
        `Row ${wholeNumber(rowNumber)} of ${name} opens a quotation mark that never closes. Close it, or export the file again if it was cut short.`,
      );
    }
    if ((declared && rowNumber === 1) || cells.every(isBlank)) continue;
    builder.add(
      hasGuards ? cells.map((cell) => cell.replace(FORMULA_GUARD, '')) : cells,
      rowNumber,
    );
    widths.push(cells.length);
  }
  return {
    ...builder.finish(),
    widths: new Int32Array(widths),
    hasDecimalPoint: dialect.separator === ',',
  };
}
