import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeNumberFrom } from '../options.ts';
import { withReadOptions } from '../read-options.ts';
import type { ScreenOptions } from '../screen-file.ts';
import { threadsOption } from '../threads-option.ts';

function addFill(text: string, earlier: ScreenOptions['fill'] = []): ScreenOptions['fill'] {
  const [, field, within] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError('Write it as number=category, such as SBP=RTS.');
  return [...earlier, { field, within }];
}

export default function declare(program: Command): void {
  withReadOptions(program.command('screen'))
    .description('compare audit filters and models at choosing cases for review, year by year')
    .argument('<file>', 'a registry, with a row for each case')
    .requiredOption('--label <column>', 'the outcome')
    .requiredOption('--time <column>', 'dates or years')
    .option('--event <value>', 'the outcome to find; of two, by default “yes” or else the rarer')
    .option('--fields <a,b|all>', 'predict from these columns', 'all')
    .option('--without <a,b>', 'columns that are not predictors')
    .option('--id <column>', 'names the cases')
    .option(
      '--unit <column>',
      'keep cases with one value, such as a patient, on one side of each split',
    )
    .option('--from <year>', 'the first tested year', wholeNumberFrom(1000, 9999))
    .option('--rules <file>', 'audit filters, as JSON')
    .option(
      '--fill <number=category>',
      'fill a missing number with its mean within a category; may be repeated',
      addFill,
    )
    .addOption(
      new Option('--preset <name>', 'paper adds ADASYN and Bayesian search')
        .choices(['default', 'paper'])
        .default('default'),
    )
    .option('--new <file>', 'cases to rank; by default, the rows with no outcome')
    .option('--find <percent>', 'the share of events to aim at', wholeNumberFrom(1, 100), 95)
    .option('--seed <number>', 'decides all chance', wholeNumberFrom(0, 2 ** 31 - 1), 1)
    .addOption(threadsOption())
    .action(async (file: string, options: ScreenOptions) => {
      const [{ screenFile }, { printJson }] = await Promise.all([
        import('../screen-file.ts'),
        import('../files.ts'),
      ]);
      printJson(await screenFile(file, options));
    });
}
