import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { InputFile } from '../formats/input-file.ts';
import { checkBytes } from '../formats/limits.ts';
import { isRefusal, Refusal } from '../refusal.ts';

export async function loadFile(path: string): Promise<InputFile> {
  try {
    checkBytes(path, (await stat(path)).size);
    return { name: basename(path), bytes: await readFile(path) };
  } catch (error) {
    if (isRefusal(error)) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      `Cannot read ${path} (${code}). Check that it is a file and that you may read it.`,
    );
  }
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** In bytes. A file that cannot be read has none, and is refused when it is loaded. */
export async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => null))?.size ?? 0;
}
