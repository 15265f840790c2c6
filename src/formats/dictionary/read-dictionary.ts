import type { InputFile } from '../input-file.ts';
import { chooseSheet, readSheets } from '../read-sheets.ts';
import type { DictionaryFile } from './dictionary.ts';
import { readTermTable, type ColumnChoice } from './term-table.ts';

export interface DictionaryOptions extends ColumnChoice {
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string;
}

/** A table of codes and terms, ClaML, or the ICD-10-CM order file, told apart by their contents. */
export async function readDictionary(
  file: InputFile,
  options: DictionaryOptions = {},
): Promise<DictionaryFile> {
  return readTermTable(chooseSheet(await readSheets([file]), options.sheet), options);
}
