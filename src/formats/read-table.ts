import { Refusal } from '../refusal.ts';
import type { Table } from '../table/table.ts';
import { listed, quoted, wholeNumber } from '../wording.ts';
import type { InputFile } from './input-file.ts';
import {
  describeStrays,
  interpretSheet,
  type Question,
  type SheetOptions,
} from './interpret-sheet.ts';
import { chooseSheet, readSheets } from './read-sheets.ts';

export type { InputFile };

export interface ReadOptions extends SheetOptions {
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string;
  /** Hears what was left out, folded together or not read as numbers. */
  onNote?: (note: string) => void;
}

const FLAGS = {
  dateOrder: '--date-order day-first or --date-order month-first',
  decimal: '--decimal point or --decimal comma',
};

function ambiguity({ option, column, row, example, meanings }: Question): Refusal {
  return new Refusal(
    `Column ${quoted(column)} is ambiguous: ${quoted(example)} in row ${wholeNumber(row)} may be ${meanings.join(' or ')}. Add ${FLAGS[option]}.`,
  );
}

/** A table file, or a set of documents, as typed columns. Where the page would ask, this refuses. */
export async function readTable(
  files: InputFile | InputFile[],
  options: ReadOptions = {},
): Promise<Table> {
  const sheets = await readSheets([files].flat());
  const sheet = chooseSheet(sheets, options.sheet);
  const { table, notes, questions, strays } = interpretSheet(sheet, options);
  if (questions.length > 0) throw ambiguity(questions[0]);
  const others = sheets.filter((other) => other !== sheet && other.rowNumbers.length > 0);
  if (options.sheet === undefined && others.length > 0) {
    const names = listed(others.map(({ name }) => quoted(name)));
    notes.unshift(`Read the sheet ${quoted(sheet.name)}, and not ${names}. Choose with --sheet.`);
  }
  notes.push(
    ...strays.map((found) => `${describeStrays(found)} Mend it, or name it with --missing.`),
  );
  for (const note of notes) options.onNote?.(note);
  return table;
}
