/**
 * Files are read in a worker of the pool, which can be cancelled. It hands what it read to the
 * project's worker through a channel, so that no bulk data passes the page.
 */
import { importSource } from '../../analyses/import/apply.ts';
import type { ImportChoices } from '../../analyses/import/choices.ts';
import { previewImport } from '../../analyses/import/preview.ts';
import { importTables, previewTables } from '../../analyses/link/import-tables.ts';
import { checkFileSizes } from '../../formats/limits.ts';
import { readSource, type Source } from '../../formats/read-source.ts';
import type { Edit } from '../../project/edit.ts';
import { emptyProject } from '../../project/project.ts';
import { Refusal } from '../../refusal.ts';
import { currentStatus, openEditor } from '../open-project.ts';

let staged: Source | undefined;

function stagedSource(): Source {
  if (!staged) throw new Refusal('The file is no longer open. Choose it again.');
  return staged;
}

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal(
      `${file.name} cannot be opened. If it is a folder, choose the files inside it.`,
    );
  }
}

export const commands = {
  importStaged: (edit: Edit, choices: ImportChoices) =>
    importSource(edit, { source: stagedSource(), choices }),
  importStagedTables: (edit: Edit, choices: ImportChoices) =>
    importTables(edit, { source: stagedSource(), choices }),
};

export const queries = {};

export const jobs = {
  async readForImport(files: File[], channel: MessagePort): Promise<void> {
    checkFileSizes(files);
    const inputs = [];
    for (const file of files) inputs.push({ name: file.name, bytes: await bytesOf(file) });
    channel.postMessage(await readSource(inputs));
  },
  async stageImport(channel: MessagePort): Promise<void> {
    staged = await new Promise<Source>((resolve, reject) => {
      channel.onmessage = ({ data }: MessageEvent<Source>) => resolve(data);
      channel.onmessageerror = () =>
        reject(new Refusal('The file does not fit in memory. Split it into smaller parts.'));
    });
    channel.close();
  },
  forgetImport(): void {
    staged = undefined;
  },
  /** A job rather than a query, since an import can begin before there is a project. */
  previewImport(choices: ImportChoices) {
    const project = currentStatus().project ? openEditor().project : emptyProject();
    const source = stagedSource();
    return source.areTables || choices.tables
      ? { tables: previewTables(project, source, choices), canBeCases: !source.areTables }
      : previewImport(project, source, choices);
  },
};
