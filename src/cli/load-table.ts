import { checkFileSizes } from '../formats/limits.ts';
import { readTable, type ReadOptions } from '../formats/read-table.ts';
import type { Table } from '../table/table.ts';
import { loadFile, sizeOf } from './files.ts';

/** Notes on what was left out or folded together go to standard error, unless the caller hears them. */
export async function loadTable(paths: readonly string[], options: ReadOptions): Promise<Table> {
  checkFileSizes(
    await Promise.all(paths.map(async (name) => ({ name, size: await sizeOf(name) }))),
  );
  const files = [];
  for (const path of paths) files.push(await loadFile(path));
  return readTable(files, {
    onNote: (note) => process.stderr.write(`note: ${note}\n`),
    ...options,
  });
}
