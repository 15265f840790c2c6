import type { Command } from 'commander';
import type { CompareOptions } from '../compare-file.ts';
import { wholeNumberFrom } from '../options.ts';
import { withReadOptions } from '../read-options.ts';
import { threadsOption } from '../threads-option.ts';

export default function declare(program: Command): void {
  withReadOptions(program.command('compare'))
    .description('run every method of the study under 5-fold and leave-one-out validation')
    .argument('<file>', 'a table of cases')
    .requiredOption('--label <column>', 'the column to predict')
    .requiredOption('--fields <a,b|all>', 'predict from these columns')
    .option('--unit <column>', 'never split cases that share a value of this column')
    .option('--published-protocol', 'compare balancing inside the folds with balancing first')
    .option('--seed <number>', 'decides all chance', wholeNumberFrom(0, 2 ** 31 - 1), 1)
    .addOption(threadsOption())
    .action(async (file: string, options: CompareOptions) =>
      (await import('../compare-file.ts')).compareFile(file, options),
    );
}
