import type { DictionaryFile } from '../../formats/dictionary/dictionary.ts';
import {
  isXml,
  readDictionary,
  type DictionaryOptions,
} from '../../formats/dictionary/read-dictionary.ts';
import { readTermTable } from '../../formats/dictionary/term-table.ts';
import { kindOf } from '../../formats/file-kind.ts';
import type { InputFile } from '../../formats/input-file.ts';
import { chooseSheet, readSheets } from '../../formats/read-sheets.ts';
import { isRefusal } from '../../refusal.ts';

export interface OfferedDictionary extends DictionaryFile {
  /** Of a workbook: every sheet's name, and the one that was read. */
  sheets?: { all: string[]; chosen: string };
}

/** A workbook often opens with a sheet of notes or chapters, so the one with the most codes is offered. */
export async function offerDictionary(
  file: InputFile,
  options: DictionaryOptions,
): Promise<OfferedDictionary> {
  if (isXml(file) || kindOf(file) !== 'workbook') return readDictionary(file, options);
  const sheets = await readSheets([file]);
  const all = sheets.map(({ name }) => name);
  const wanted = chooseSheet(sheets, options.sheet);
  const usable = (options.sheet === undefined ? sheets : []).flatMap((sheet) => {
    try {
      return { ...readTermTable(sheet, options), sheets: { all, chosen: sheet.name } };
    } catch (error) {
      if (isRefusal(error)) return [];
      throw error;
    }
  });
  const fullest = usable.sort((a, b) => b.codeCount - a.codeCount).at(0);
  return fullest ?? { ...readTermTable(wanted, options), sheets: { all, chosen: wanted.name } };
}
