/** The text of Word and PDF files. Each library is loaded when first needed. */
import { zipSync } from 'fflate';
import { Refusal } from '../refusal.ts';
import { counted, listed } from '../wording.ts';
import { damagedFile, unpackOfficeXml } from './archive.ts';
import type { InputFile } from './input-file.ts';

export interface DocumentText {
  text: string;
  /** Says what of the file the text lacks. */
  note?: string;
}

interface WordElement {
  type: string;
  value?: string;
  children?: WordElement[];
}

/** mammoth's own raw text drops line breaks, which would join the words on either side. */
function wordText({ type, value = '', children = [] }: WordElement): string {
  if (type === 'text') return value;
  if (type === 'tab') return '\t';
  return children.map(wordText).join('') + (type === 'paragraph' || type === 'break' ? '\n' : '');
}

/** The body, a paragraph to a line, with tracked changes accepted. */
export async function readDocx(file: InputFile): Promise<DocumentText> {
  // Packed again, since the library would expand the original without limit.
  const arrayBuffer = zipSync(unpackOfficeXml(file), { level: 0 }).buffer;
  const { default: mammoth } = await import('mammoth');
  // The library's browser build takes the one name, and its Node build the other.
  const input = { arrayBuffer, buffer: arrayBuffer };
  let text = '';
  const transformDocument = (body: WordElement) => {
    text = wordText(body).trimEnd();
    return { ...body, children: [] };
  };
  await mammoth.convertToHtml(input, { transformDocument }).catch(() => {
    throw damagedFile(file.name);
  });
  if (text === '') throw new Refusal(`${file.name} has no text. Leave it out.`);
  return { text };
}

async function pdfPages({ name, bytes }: InputFile): Promise<string[]> {
  // PDF.js adds a method to `Iterator.prototype`, for which Node 20 has no global name.
  if (!('Iterator' in globalThis)) {
    const prototype: unknown = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
    Object.assign(globalThis, { Iterator: { prototype } });
  }
  const { extractText, getDocumentProxy } = await import('unpdf');
  try {
    // The library takes the buffer over, so it gets a copy.
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    const { text } = await extractText(pdf);
    await pdf.loadingTask.destroy();
    return text.map((page) => page.trim());
  } catch (error) {
    if ((error as Error).name !== 'PasswordException') throw damagedFile(name);
    throw new Refusal(`${name} has a password. Save a copy without one.`);
  }
}

export async function readPdf(file: InputFile): Promise<DocumentText> {
  const pages = await pdfPages(file);
  const blank = pages.flatMap((page, index) => (page === '' ? [String(index + 1)] : []));
  if (blank.length === pages.length) {
    throw new Refusal(
      `${file.name} has no text layer, only pictures of pages. Run text recognition (OCR) on it, or leave it out.`,
    );
  }
  const text = pages.filter((page) => page !== '').join('\n\n');
  if (blank.length === 0) return { text };
  const note = `${file.name} has ${counted(blank.length, 'page')} with no text layer: ${listed(blank)}.`;
  return { text, note };
}
