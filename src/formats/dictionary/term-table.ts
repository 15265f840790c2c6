/** A table of codes and terms. Cells are read as written: a term is never a number, a date or "missing". */
import { Refusal } from '../../refusal.ts';
import { parseCodes } from '../../text/icd-codes.ts';
import { listed, quoted, wholeNumber } from '../../wording.ts';
import { columnNames } from '../columns/names.ts';
import { cellText, foldedKey, tidy } from '../columns/spellings.ts';
import { findLayout } from '../sheets/layout.ts';
import { rowOf, type Sheet } from '../sheets/sheet.ts';
import { DictionaryBuilder, type DictionaryFile } from './dictionary.ts';

export interface ColumnChoice {
  /** Overrides the guess at the column of codes. */
  codeColumn?: string;
  /** Overrides the guess at the columns of terms. The first gives the titles. */
  termColumns?: string[];
}

interface Column {
  name: string;
  at: number;
  /** How many different cells hold codes, and how many hold words. */
  codes: number;
  wordings: number;
}

const TERM_NAME =
  /term|title|desc|name|label|text|diagnos|nimi|nimike|namn|titel|navn|tekst|libell|nombre|t[ií]tulo/;
const SYNONYM_NAME = /synon|sin[oó]nim|inclu|alias|hakusana|innefatt/;
/** Columns of words that do not name the code itself. */
const OTHER_NAME =
  /exclu|chapter|block|group|categor|parent|section|note|comment|remark|status|source|luku|ryhmä|huom|kapitel|uteslut|chapitre|cap[ií]tulo/;
const CODE_NAME = /code|icd|koodi|kod|c[oó]digo|cie|cim/;
const SAMPLE = 2000;

/** Judges a column by an even sample of its different cells. */
function survey({ columns }: Sheet, at: number, name: string): Column {
  const { spellings } = columns[at];
  const step = Math.ceil(spellings.length / SAMPLE);
  const column = { name, at, codes: 0, wordings: 0 };
  for (let index = 1; index < spellings.length; index += step) {
    const cell = cellText(spellings[index]);
    if (parseCodes(cell)?.length) column.codes += step;
    else if (/\p{L}{2}/u.test(cell) && tidy(cell) !== name) column.wordings += step;
  }
  return column;
}

const isNamed = (pattern: RegExp) => (column: Column) => pattern.test(foldedKey(column.name));

/** The column with most codes, since a column of parents or categories repeats itself. */
function guessCodes(columns: Column[]): Column | undefined {
  const merit = (column: Column) =>
    column.codes * (isNamed(OTHER_NAME)(column) ? 0.5 : isNamed(CODE_NAME)(column) ? 1.2 : 1);
  return columns.filter(({ codes }) => codes > 0).toSorted((a, b) => merit(b) - merit(a))[0];
}

/** The most varied column of words, and with it others that are named as terms or synonyms. */
function guessTerms(columns: Column[]): Column[] {
  const worded = columns.filter(({ wordings, codes }) => wordings > codes);
  const own = worded.filter((column) => !isNamed(OTHER_NAME)(column));
  const candidates = own.length > 0 ? own : worded.filter((column) => !isNamed(/exclu/)(column));
  const synonyms = candidates.filter(isNamed(SYNONYM_NAME));
  const rest = candidates.filter((column) => !synonyms.includes(column));
  const named = rest.filter(isNamed(TERM_NAME));
  const ordered = (named.length > 0 ? named : rest).toSorted((a, b) => b.wordings - a.wordings);
  const varied = ordered.filter(({ wordings }) => wordings >= 0.8 * ordered[0].wordings);
  const titles = named.length > 0 ? varied.sort((a, b) => a.at - b.at) : varied.slice(0, 1);
  return [...titles.sort(shortFormsLast), ...synonyms];
}

const isShort = isNamed(/short|abbr|lyhen|lyhyt|kort|court/);
const shortFormsLast = (a: Column, b: Column) => Number(isShort(a)) - Number(isShort(b));

export function readTermTable(sheet: Sheet, choice: ColumnChoice): DictionaryFile {
  if (sheet.columns.length === 0)
    throw new Refusal(`${sheet.name} is empty. Choose another sheet.`);
  const holdsCode = (row: number) =>
    rowOf(sheet, row).some((cell) => parseCodes(cellText(cell))?.length);
  const layout = findLayout(sheet);
  // A table of words alone is taken to have column names, though its first row may be an entry.
  const hasNames = layout.header !== null && !holdsCode(layout.start - 1);
  const start = hasNames || layout.header === null ? layout.start : layout.start - 1;
  const names = columnNames(hasNames ? layout.header! : sheet.columns.map(() => null));
  const columns = names.map((name, at) => survey(sheet, at, name));
  const shownNames = listed(names.map(quoted));
  const named = (name: string) => {
    const column = columns.find((other) => foldedKey(other.name) === foldedKey(name));
    if (column) return column;
    throw new Refusal(`${sheet.name} has no column ${quoted(name)}. Use one of ${shownNames}.`);
  };

  const code = choice.codeColumn ? named(choice.codeColumn) : guessCodes(columns);
  const others = columns.filter((column) => column !== code);
  const terms = choice.termColumns?.length ? choice.termColumns.map(named) : guessTerms(others);
  if (!code || terms.length === 0) {
    throw new Refusal(
      `${sheet.name} has no column of ${code ? 'terms' : 'ICD-10 codes'} among ${shownNames}. Give a table with a code such as F32.1 and a term in each row.`,
    );
  }

  const builder = new DictionaryBuilder(sheet.name);
  const cell = ({ at }: Column, row: number) =>
    cellText(sheet.columns[at].spellings[sheet.columns[at].codes[row]]);
  const separators = terms.map((column) => (isNamed(SYNONYM_NAME)(column) ? /[;|\n]/ : /\|/));
  for (let row = start; row < layout.end; row++) {
    builder.add(
      cell(code, row),
      terms.flatMap((column, at) => cell(column, row).split(separators[at])),
      () => `in row ${wholeNumber(sheet.rowNumbers[row])}`,
    );
  }
  const read = { all: names, code: code.name, terms: terms.map(({ name }) => name) };
  const notes = [...(sheet.notes ?? []), ...(layout.header ? layout.notes : [])];
  if (names.length > 2) {
    const termNames = listed(read.terms.map(quoted));
    notes.push(`Read codes from ${quoted(read.code)} and terms from ${termNames}.`);
  }
  return { ...builder.finish('table', notes), columns: read };
}
