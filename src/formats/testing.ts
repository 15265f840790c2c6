/** Small files for tests, made in memory. */
import { strToU8, zipSync } from 'fflate';
import type { InputFile } from './input-file.ts';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export function textFile(text: string, name = 'cases.csv'): InputFile {
  return { name, bytes: strToU8(text) };
}

function zipFile(name: string, parts: Record<string, string>): InputFile {
  const entries = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)] as const);
  return { name, bytes: zipSync(Object.fromEntries(entries)) };
}

/** A string that starts with `<c` is a cell's own XML, in which style 1 is a date and style 2 is `0000`. */
function cellXml(cell: string | number | null): string {
  if (typeof cell !== 'string') return cell === null ? '<c/>' : `<c><v>${cell}</v></c>`;
  return cell.startsWith('<c') ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
}

export function workbookFile(
  sheets: Record<string, (string | number | null)[][]>,
  { is1904 = false, merged = '' } = {},
): InputFile {
  const names = Object.keys(sheets);
  const each = (xml: (name: string, at: number) => string) => names.map(xml).join('');
  const rows = (name: string) =>
    sheets[name].map((row) => `<row>${row.map(cellXml).join('')}</row>`);
  return zipFile('cases.xlsx', {
    'xl/workbook.xml': `<workbook><workbookPr date1904="${is1904}"/>${each((name, at) => `<sheet name="${name}" r:id="s${at}"/>`)}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Type="${OFFICE}/styles" Target="styles.xml"/>${each((_, at) => `<Relationship Id="s${at}" Type="${OFFICE}/worksheet" Target="${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/${at}.xml`,
        `<worksheet>${rows(name).join('')}<mergeCell ref="${merged}"/></worksheet>`,
      ]),
    ),
  });
}

/** A line break in a paragraph is `\n`. */
export function docxFile(name: string, paragraphs: string[]): InputFile {
  const body = paragraphs.map(
    (text) => `<w:p><w:r><w:t>${text.replaceAll('\n', '</w:t><w:br/><w:t>')}</w:t></w:r></w:p>`,
  );
  return zipFile(name, {
    'word/document.xml': `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body.join('')}</w:body></w:document>`,
  });
}

/** A page for each text; an empty one has no text layer. */
export function pdfFile(name: string, pages: string[]): InputFile {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${3 + 2 * at} 0 R`).join(' ')}]>>`,
    ...pages.flatMap((text, at) => {
      const content = text && `BT/F 12 Tf 20 700 Td(${text})Tj ET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents ${4 + 2 * at} 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>`,
        `<</Length ${content.length}>>stream\n${content}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return textFile(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF`, name);
}
