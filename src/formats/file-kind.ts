import { Refusal } from '../refusal.ts';
import { extensionOf, type InputFile } from './input-file.ts';

export type FileKind = 'workbook' | 'docx' | 'pdf' | 'text';

const SIGNATURES: [RegExp, string][] = [
  [
    /^\xd0\xcf.\xe0/,
    'is an old Office file or has a password. Save it as XLSX or DOCX with no password',
  ],
  [/^PK.{28}mimetype/s, 'is an OpenDocument file. Save it as XLSX or DOCX'],
  [/^\{\\rtf/, 'is an RTF file. Save it as DOCX'],
  [/^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)/i, 'is HTML or XML. Save it as XLSX or CSV'],
  [/^(\p{Cc}\x8b|7z\xbc\xaf|Rar!\p{Cc})/u, 'is compressed. Unpack it first'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, 'is a picture. Give its text in a TXT or DOCX file'],
];

const openingOf = ({ bytes }: InputFile) => String.fromCharCode(...bytes.subarray(0, 64));

/** Goes by a file's first bytes, since names mislead, and refuses the kinds that cannot be read. */
export function kindOf(file: InputFile): FileKind {
  const { name, bytes } = file;
  if (bytes.length === 0) throw new Refusal(`${name} is empty. Save or export it again.`);
  const opening = openingOf(file);
  const unreadable = SIGNATURES.find(([signature]) => signature.test(opening));
  if (unreadable) throw new Refusal(`${name} ${unreadable[1]}.`);
  if (opening.startsWith('%PDF-')) return 'pdf';
  if (!opening.startsWith('PK\x03\x04')) return 'text';
  return /^do[ct]/.test(extensionOf(name)) ? 'docx' : 'workbook';
}

/** By its name, or else by its opening, as when JSON is pasted. */
export function isJson(file: InputFile): boolean {
  if (kindOf(file) !== 'text') return false;
  return (
    /json/.test(extensionOf(file.name)) || /^(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*"/.test(openingOf(file))
  );
}
