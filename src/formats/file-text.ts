import { Refusal } from '../refusal.ts';
import { decodeText } from './decode-text.ts';
import type { InputFile } from './input-file.ts';

/** The text of a file. A stray NUL is let through, as fixed-width exports leave them; many mean that it is no text. */
export function fileText({ name, bytes }: InputFile): string {
  const text = decodeText(bytes);
  const opening = text.slice(0, 4096);
  const controls = opening.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 8 && controls > opening.length / 16) {
    throw new Refusal(`${name} cannot be read as text. Save it as XLSX, or as CSV in UTF-8.`);
  }
  if (!/\S/.test(text)) throw new Refusal(`${name} is empty. Save or export it again.`);
  return text;
}
