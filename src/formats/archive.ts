import { unzipSync } from 'fflate';
import { isRefusal, Refusal } from '../refusal.ts';
import type { InputFile } from './input-file.ts';
import { checkBytes } from './limits.ts';

export type ArchiveParts = Record<string, Uint8Array>;

export function damagedFile(name: string): Refusal {
  return new Refusal(
    `${name} is damaged or incomplete. Open it in the program that made it, and save it again.`,
  );
}

/**
 * The wanted entries of a zip archive. Their declared sizes are checked before anything is
 * expanded, and no entry can grow past the size that it declares.
 */
export function unpack(
  { name, bytes }: InputFile,
  wanted: (path: string) => boolean,
): ArchiveParts {
  try {
    let expanded = 0;
    unzipSync(bytes, {
      filter: (entry) => {
        if (wanted(entry.name)) expanded += Math.max(entry.originalSize, entry.size);
        return false;
      },
    });
    checkBytes(`Unpacked, ${name}`, expanded);
    return unzipSync(bytes, { filter: (entry) => wanted(entry.name) });
  } catch (error) {
    throw isRefusal(error) ? error : damagedFile(name);
  }
}

/** The XML of an Office file, without its pictures and other attachments. */
export function unpackOfficeXml(file: InputFile): ArchiveParts {
  return unpack(file, (path) => /\.(xml|rels)$/i.test(path));
}
