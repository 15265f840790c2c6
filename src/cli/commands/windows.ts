import type { Command } from 'commander';
import { wholeNumberFrom } from '../options.ts';
import { withReadOptions } from '../read-options.ts';
import type { WindowOptions } from '../window-files.ts';

export default function declare(program: Command): void {
  withReadOptions(program.command('windows'))
    .description('turn admissions and timed events into patient-days, and test models on them')
    .argument('<definition>', 'the definition, as exported from the page')
    .argument('<files...>', 'the tables that it names')
    .option('--out <file>', 'write the patient-days to a .csv or .xlsx file')
    .option('--words', 'add the words of the notes to that file')
    .option('--evaluate', 'train and test the models')
    .option('--alert-rate <percent>', 'the share of days with an alert', wholeNumberFrom(1, 99), 5)
    .action(async (definition: string, files: string[], options: WindowOptions) =>
      (await import('../window-files.ts')).windowFiles(definition, files, options),
    );
}
