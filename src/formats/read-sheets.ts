/** From files to sheets of untyped cells. A reader with a heavy library is loaded when first needed. */
import { isRefusal, Refusal } from '../refusal.ts';
import { listed, quoted } from '../wording.ts';
import { foldedKey } from './columns/spellings.ts';
import type { DocumentText } from './documents.ts';
import { isJson, kindOf } from './file-kind.ts';
import { fileText } from './file-text.ts';
import { extensionOf, withoutExtension, type InputFile } from './input-file.ts';
import { jsonRecords } from './json-records.ts';
import { checkFileSizes, LIMITS, textTooLong } from './limits.ts';
import { delimitedSheet, looksDelimited } from './sheets/delimited.ts';
import { recordsSheet } from './sheets/records.ts';
import type { Sheet } from './sheets/sheet.ts';

const DOCUMENT_EXTENSIONS = ['txt', 'text', 'md'];
const COVER_SHEET = /^(notes?|read ?me|info|about|cover|instructions|ohje(et)?|selite|kansi)$/i;

async function documentText(file: InputFile): Promise<DocumentText> {
  const kind = kindOf(file);
  if (kind === 'pdf') return (await import('./documents.ts')).readPdf(file);
  if (kind === 'docx') return (await import('./documents.ts')).readDocx(file);
  if (kind === 'text' && DOCUMENT_EXTENSIONS.includes(extensionOf(file.name))) {
    return { text: fileText(file) };
  }
  throw new Refusal(
    `${file.name} cannot be read with other files. Give only tables, or only TXT, DOCX and PDF files.`,
  );
}

/** A case for each file, with the file's name as its id. A refusal names every file that cannot be read. */
async function documentsSheet(files: readonly InputFile[]): Promise<Sheet> {
  const records = [];
  const notes = [];
  const refused: { name: string; message: string }[] = [];
  for (const file of files) {
    try {
      const { text, note } = await documentText(file);
      if (text.length > LIMITS.textLength) throw textTooLong(file.name);
      records.push({ record: { id: withoutExtension(file.name), text } });
      if (note) notes.push(note);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refused.push({ name: file.name, message: error.message });
    }
  }
  if (refused.length > 0) {
    const [{ message }, ...others] = refused;
    const names = listed(
      others.map(({ name }) => name),
      30,
    );
    throw new Refusal(others.length > 0 ? `${message} Nor can ${names} be read.` : message);
  }
  return { ...recordsSheet(records, files.length > 1 ? 'the files' : files[0].name), notes };
}

/** One table file, or any number of documents. Only a workbook gives more than one sheet. */
export async function readSheets(files: readonly InputFile[]): Promise<Sheet[]> {
  const [file] = files;
  checkFileSizes(files.map(({ name, bytes }) => ({ name, size: bytes.length })));
  const kind = files.length > 1 ? undefined : kindOf(file);
  if (kind === 'workbook') return (await import('./sheets/workbook.ts')).workbookSheets(file);
  if (kind === 'text') {
    const text = fileText(file);
    if (isJson(file)) return [recordsSheet(jsonRecords(text, file.name), file.name)];
    const isDocument =
      DOCUMENT_EXTENSIONS.includes(extensionOf(file.name)) && !looksDelimited(text);
    if (!isDocument) return [delimitedSheet(text, file.name)];
  }
  return [await documentsSheet(files)];
}

export function holdsTable({ name, rowNumbers, isHidden }: Sheet): boolean {
  return rowNumbers.length > 1 && !isHidden && !COVER_SHEET.test(name);
}

/** The sheet of that name or number; by default the first that holds a table rather than notes. */
export function chooseSheet(sheets: readonly Sheet[], wanted?: string): Sheet {
  if (wanted === undefined) {
    const filled = sheets.filter(({ rowNumbers }) => rowNumbers.length > 0);
    const tables = filled.filter(holdsTable);
    return tables.find(({ columns }) => columns.length > 1) ?? tables[0] ?? filled[0] ?? sheets[0];
  }
  const sheet =
    sheets.find(({ name }) => foldedKey(name) === foldedKey(wanted)) ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  const names = sheets.map(({ name }) => quoted(name));
  throw new Refusal(`There is no sheet ${quoted(wanted)}. Use one of ${listed(names, 12)}.`);
}
