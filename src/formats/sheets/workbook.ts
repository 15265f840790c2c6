/**
 * XLSX, read from its XML a row at a time. A reader that returns only values would lose the zeros
 * of a padded id and the rows of a merged cell, and lay out every cell up to the farthest one.
 */
import { isRefusal, Refusal } from '../../refusal.ts';
import { damagedFile, unpackOfficeXml } from '../archive.ts';
import type { InputFile } from '../input-file.ts';
import { walkXml } from '../xml.ts';
import { numberReaders } from './number-formats.ts';
import type { Sheet } from './sheet.ts';
import { sharedStrings, worksheet } from './worksheet.ts';

/** A part's XML by its path. A part that is not there reads as an empty element. */
type PartText = (path: string | undefined) => string;

interface Relation {
  id: string | undefined;
  /** The last word of the relation's type, such as `worksheet`. */
  kind: string | undefined;
  path: string;
}

function relationsOf(source: string, partText: PartText): Relation[] {
  const folder = source.slice(0, source.lastIndexOf('/') + 1);
  const relations: Relation[] = [];
  walkXml(partText(`${folder}_rels/${source.slice(folder.length)}.rels`), {
    open(_, attribute) {
      const target = attribute('Target') ?? '';
      const path = target.startsWith('/') ? target.slice(1) : folder + target;
      relations.push({ id: attribute('Id'), kind: attribute('Type')?.split('/').at(-1), path });
    },
  });
  return relations;
}

function sheetsOf(partText: PartText): Sheet[] {
  const main = relationsOf('', partText).find(({ kind }) => kind === 'officeDocument');
  const workbook = main?.path ?? 'xl/workbook.xml';
  const relations = relationsOf(workbook, partText);
  const entries: { name: string; path: string; isHidden: boolean }[] = [];
  let is1904 = false;
  walkXml(partText(workbook), {
    open(element, attribute) {
      if (element === 'workbookPr') is1904 ||= /^(1|true)$/.test(attribute('date1904') ?? '');
      const relation = element === 'sheet' && relations.find(({ id }) => id === attribute('id'));
      if (!relation || relation.kind !== 'worksheet') return;
      const isHidden = /hidden/i.test(attribute('state') ?? '');
      entries.push({ name: attribute('name') ?? '', path: relation.path, isHidden });
    },
  });
  const partOfKind = (wanted: string) =>
    partText(relations.find(({ kind }) => kind === wanted)?.path);
  const tables = {
    strings: sharedStrings(partOfKind('sharedStrings')),
    numbers: numberReaders(partOfKind('styles'), is1904),
  };
  return entries.map(({ name, path, isHidden }) => ({
    ...worksheet(partText(path), name, tables),
    isHidden,
  }));
}

export function workbookSheets(file: InputFile): Sheet[] {
  const parts = new Map(
    Object.entries(unpackOfficeXml(file)).map(([path, bytes]) => [path.toLowerCase(), bytes]),
  );
  const partText: PartText = (path = '') =>
    new TextDecoder().decode(parts.get(path.toLowerCase())) || '<none/>';
  let sheets: Sheet[];
  try {
    sheets = sheetsOf(partText);
  } catch (error) {
    throw isRefusal(error) ? error : damagedFile(file.name);
  }
  if (sheets.length > 0) return sheets;
  throw new Refusal(`${file.name} is not an XLSX workbook. If it is an archive, unpack it first.`);
}
