import { Refusal } from '../refusal.ts';
import { columnNamed, isoDate, type ColumnType, type Table } from '../table/table.ts';
import { listed, quoted, wholeNumber } from '../wording.ts';
import { conventionOf, type Conventions } from './columns/conventions.ts';
import { columnNames, isIdName } from './columns/names.ts';
import { cellText } from './columns/spellings.ts';
import { surveyColumn, type Figures, type Survey } from './columns/survey.ts';
import { figureColumn, wordColumn } from './columns/typed-columns.ts';
import { findLayout, type Layout } from './sheets/layout.ts';
import type { Sheet } from './sheets/sheet.ts';

export interface SheetOptions extends Conventions {
  /** The row of the column names, counting from 1, or 0 when there are none. */
  headerRow?: number;
  /** Values that mean "missing" in the named column, or with no name in every column but ids. */
  missing?: readonly { column?: string; code: string }[];
  /** Overrides the guessed types. */
  types?: readonly { column: string; type: ColumnType }[];
}

/** A column that can be read in two ways. Until it is answered, the table shows the first. */
export interface Question {
  option: keyof Conventions;
  column: string;
  row: number;
  example: string;
  /** What the example means under each answer. */
  meanings: [string, string];
}

/** Words in a column of numbers or dates. They keep it from being read as such until they count as missing. */
export interface Strays {
  column: string;
  type: Figures['type'];
  row: number;
  values: string[];
}

export interface Interpretation {
  table: Table;
  /** Where each of the table's rows is in the file. */
  rowNumbers: Int32Array;
  /** What was left out or folded together. */
  notes: string[];
  questions: Question[];
  strays: Strays[];
}

function surveysOf(sheet: Sheet, { header, start, end }: Layout, options: SheetOptions): Survey[] {
  const names = columnNames(header ?? sheet.columns.map(() => null));
  const columns = sheet.columns
    .map(({ spellings, codes }, at) => ({
      name: names[at],
      spellings,
      codes: codes.subarray(start, end),
    }))
    .filter(({ codes }, at) => (header?.[at] ?? null) !== null || codes.some(Boolean));
  const resolved = <Entry extends { column?: string }>(entries: readonly Entry[] = []) =>
    entries.map((entry) => ({
      ...entry,
      target: entry.column === undefined ? undefined : columnNamed({ columns }, entry.column),
    }));
  const [missing, types] = [resolved(options.missing), resolved(options.types)];
  return columns.map((column) => {
    const codes = missing.filter(({ target }) =>
      target ? target === column : !isIdName(column.name),
    );
    const chosen = types.findLast(({ target }) => target === column)?.type;
    return surveyColumn(
      column.name,
      column,
      codes.map(({ code }) => code),
      chosen,
    );
  });
}

function questionOf(survey: Survey, figures: Figures, rowNumbers: Int32Array): Question {
  const doubtful = figures.doubtful!;
  const meaning = (values: Float64Array) =>
    (figures.type === 'date' ? isoDate : String)(values[doubtful]);
  return {
    option: figures.type === 'date' ? 'dateOrder' : 'decimal',
    column: survey.name,
    row: rowNumbers[survey.codes.indexOf(doubtful)],
    example: cellText(survey.spellings[doubtful]),
    meanings: [meaning(figures.values[0]), meaning(figures.values[1])],
  };
}

/** Values such as V58 or 0071 among numbers show a column of codes, which is no cause for a remark. */
function straysOf(survey: Survey, figures: Figures, rowNumbers: Int32Array): Strays[] {
  const values = figures.strays.map((index) => cellText(survey.spellings[index]));
  const areCodes = values.some((value) => /^[A-Z0]\w*\d[\w.]*$/.test(value));
  if (values.length === 0 || (areCodes && figures.type === 'number')) return [];
  const row = rowNumbers[survey.codes.indexOf(figures.strays[0])];
  return [{ column: survey.name, type: figures.type, row, values }];
}

export function describeStrays({ column, type, row, values }: Strays): string {
  return `${quoted(column)} is not read as ${type}s, because it has ${listed(values.map(quoted), 3)} (row ${wholeNumber(row)}).`;
}

/** The table in a sheet, with a type for each column. No value is dropped for not fitting a type. */
export function interpretSheet(sheet: Sheet, options: SheetOptions = {}): Interpretation {
  if (sheet.columns.length === 0)
    throw new Refusal(`${sheet.name} is empty. Choose one with cases in it.`);
  const layout = findLayout(sheet, options.headerRow);
  const rowNumbers = sheet.rowNumbers.slice(layout.start, layout.end);
  const surveys = surveysOf(sheet, layout, options);
  const clean = surveys.filter(({ figures }) => figures?.strays.length === 0);
  const missingWords = new Set(clean.flatMap(({ figures }) => figures!.missingWords));
  const questions: Question[] = [];
  const noted = surveys.map((survey) => {
    const { figures } = survey;
    if (!figures || figures.strays.length > 0) return wordColumn(survey, missingWords);
    const convention = conventionOf(
      { ...survey, figures },
      clean,
      options,
      !!sheet.hasDecimalPoint,
    );
    if (convention === undefined) questions.push(questionOf(survey, figures, rowNumbers));
    return figureColumn(survey, figures, convention ?? 0);
  });
  return {
    table: { rows: rowNumbers.length, columns: noted.map(({ column }) => column) },
    rowNumbers,
    notes: [...(sheet.notes ?? []), ...layout.notes, ...noted.flatMap(({ notes }) => notes)],
    questions,
    strays: surveys.flatMap((survey) =>
      survey.figures ? straysOf(survey, survey.figures, rowNumbers) : [],
    ),
  };
}
