import type { Command } from 'commander';
import type { ReadOptions } from '../../formats/read-table.ts';
import { printTable } from '../print-table.ts';
import { withReadOptions } from '../read-options.ts';

export default function declare(program: Command): void {
  withReadOptions(program.command('read'))
    .description('print a file as the importer sees it')
    .argument('<file...>', 'a table, or any number of TXT, DOCX and PDF files')
    .action(async (paths: string[], options: ReadOptions) =>
      printTable(await (await import('../load-table.ts')).loadTable(paths, options)),
    );
}
