import { fileText } from '../file-text.ts';
import { isJson, kindOf } from '../file-kind.ts';
import { extensionOf, type InputFile } from '../input-file.ts';
import { checkBytes } from '../limits.ts';
import { chooseSheet, readSheets } from '../read-sheets.ts';
import { delimitedSheet } from '../sheets/delimited.ts';
import { readClaml } from './claml.ts';
import type { DictionaryFile } from './dictionary.ts';
import { readOrderFile } from './order-file.ts';
import { readTermTable, type ColumnChoice } from './term-table.ts';

export interface DictionaryOptions extends ColumnChoice {
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string;
}

export function isXml({ name, bytes }: InputFile): boolean {
  const opening = String.fromCharCode(...bytes.subarray(0, 64));
  return extensionOf(name) === 'xml' || /^\W*<(\?xml|!DOCTYPE ClaML|ClaML)/.test(opening);
}

/** A table of codes and terms, ClaML, or the ICD-10-CM order file, told apart by their contents. */
export async function readDictionary(
  file: InputFile,
  options: DictionaryOptions = {},
): Promise<DictionaryFile> {
  checkBytes(file.name, file.bytes.length);
  if (isXml(file)) return readClaml(fileText(file), file.name);
  if (kindOf(file) !== 'text' || isJson(file))
    return readTermTable(chooseSheet(await readSheets([file]), options.sheet), options);
  const text = fileText(file);
  return readOrderFile(text, file.name) ?? readTermTable(delimitedSheet(text, file.name), options);
}
