import { availableParallelism } from 'node:os';
import { Option, type Command } from 'commander';
import type { EvaluateOptions } from '../evaluate-file.ts';
import { languageOption, wholeNumberFrom } from '../options.ts';

export default function declare(program: Command): void {
  program
    .command('evaluate')
    .description('cross-validate a classifier on a table')
    .argument('<file>', 'a table of cases')
    .requiredOption('--label <column>', 'the column to predict')
    .option('--text <column>', 'predict from the words of this column')
    .option('--fields <a,b|all>', 'predict from these columns')
    .option(
      '--unit <column>',
      'keep cases with one value, such as a patient, on one side of each split',
    )
    .option('--time <column>', 'dates or years, for validation by year')
    .option('--from <year>', 'the first test year', wholeNumberFrom(1000, 9999))
    .option('--model <name>', 'the learner', 'auto')
    .addOption(
      new Option('--validation <name>')
        .choices(['5-fold', 'leave-one-out', 'by-year'])
        .default('5-fold'),
    )
    .option('--repeats <number>', 'passes of 5-fold validation', wholeNumberFrom(1, 100), 1)
    .option('--balance <name>', 'add cases of the smaller classes inside each fold', 'none')
    .addOption(languageOption())
    .option('--seed <number>', 'decides all chance', wholeNumberFrom(0, 2 ** 31 - 1), 1)
    .option(
      '--threads <number>',
      'the most workers',
      wholeNumberFrom(1, 256),
      availableParallelism(),
    )
    .action(async (file: string, options: EvaluateOptions) =>
      (await import('../evaluate-file.ts')).evaluateFile(file, options),
    );
}
