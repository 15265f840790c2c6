/** Whatever the user gives the Import screen, as sheets, with the tags of each row where there are any. */
import { readBrat } from './brat.ts';
import { isJson } from './file-kind.ts';
import { fileText } from './file-text.ts';
import { extensionOf, withoutExtension, type InputFile } from './input-file.ts';
import { jsonRecords, type PlacedRecord } from './json-records.ts';
import { isLabelStudio, readLabelStudio } from './label-studio.ts';
import { readSheets } from './read-sheets.ts';
import { readRefiQda } from './refi-qda/read.ts';
import { recordsSheet } from './sheets/records.ts';
import type { Sheet } from './sheets/sheet.ts';
import { hasTags, taggedTextOf } from './tagged-jsonl.ts';
import type { TaggedFile, TextTag } from './tagged-text.ts';

export interface Source {
  sheets: Sheet[];
  /** For each row of the one sheet. They point into its column `text`. */
  tags?: TextTag[][];
  groups?: TaggedFile['groups'];
  /** It is several table files, which can only be linked tables. Each sheet is named by its file. */
  areTables?: boolean;
}

function taggedSource({ texts, groups, notes }: TaggedFile, name: string): Source {
  const records = texts.map(({ id, text, fields }) => {
    const own = id === '' ? { text } : { id, text };
    return { record: { ...own, ...fields, ...own } };
  });
  return {
    sheets: [{ ...recordsSheet(records, name), notes }],
    tags: texts.map(({ tags }) => tags),
    groups,
  };
}

function jsonSource(records: PlacedRecord[], name: string): Source {
  if (records.some(({ record }) => isLabelStudio(record))) {
    return taggedSource(readLabelStudio(records), name);
  }
  if (!records.some(({ record }) => hasTags(record)))
    return { sheets: [recordsSheet(records, name)] };
  // A line's number is no id: it would match an unrelated case of an earlier import.
  const texts = records.map((placed, index) => ({
    ...taggedTextOf(placed, index),
    ...('id' in placed.record ? {} : { id: '' }),
  }));
  return taggedSource({ texts, notes: [] }, name);
}

const TABLE_EXTENSIONS = ['csv', 'tsv', 'xlsx', 'json', 'jsonl'];

async function tablesSource(files: readonly InputFile[]): Promise<Source> {
  const sheets = [];
  for (const file of files) {
    const own = await readSheets([file]);
    const nameOf = ({ name }: Sheet) =>
      own.length > 1 ? `${withoutExtension(file.name)} ${name}` : file.name;
    sheets.push(...own.map((sheet) => ({ ...sheet, name: nameOf(sheet) })));
  }
  return { sheets, areTables: true };
}

export async function readSource(files: readonly InputFile[]): Promise<Source> {
  const [file] = files;
  if (files.some(({ name }) => extensionOf(name) === 'ann')) {
    return taggedSource(readBrat(files), 'the files');
  }
  if (files.length === 1 && extensionOf(file.name) === 'qdpx') {
    return taggedSource(readRefiQda(file), file.name);
  }
  if (files.length === 1 && isJson(file)) {
    return jsonSource([...jsonRecords(fileText(file), file.name)], file.name);
  }
  if (files.length > 1 && files.every(({ name }) => TABLE_EXTENSIONS.includes(extensionOf(name))))
    return tablesSource(files);
  return { sheets: await readSheets(files) };
}
