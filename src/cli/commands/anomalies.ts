import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_SETTINGS, METHODS } from '../../analyses/anomalies/ranking/types.ts';
import type { AnomaliesOptions, Budget } from '../anomalies-file.ts';
import { wholeNumberFrom } from '../options.ts';
import { withReadOptions } from '../read-options.ts';

function parseBudget(text: string): Budget {
  const [, digits, sign] = /^(\d*[.,]?\d+)\s*(%?)$/.exec(text.trim()) ?? [];
  const value = Number(digits?.replace(',', '.'));
  if (!sign && /^[1-9]\d*$/.test(digits)) return { rows: value };
  const share = sign ? value / 100 : value;
  if (share > 0 && share < 1) return { share };
  throw new InvalidArgumentError(
    'Give a number of rows, such as 200, or a share, such as 5% or 0.05.',
  );
}

export default function declare(program: Command): void {
  withReadOptions(program.command('anomalies'))
    .description('rank the rows of a table by how unusual they are')
    .argument('<file>', 'a table of claims')
    .option('--fields <a,b|all>', 'the columns to compare', 'all')
    .option('--reviewed <column>', '1 for unusual, 0 for normal, empty for unread')
    .option('--random <column>', '1 for the reviews drawn at random, if some came from a worklist')
    .addOption(
      new Option('--method <name>', 'how to rank')
        .choices(Object.keys(METHODS))
        .default(DEFAULT_SETTINGS.method),
    )
    .addOption(
      new Option('--budget <rows|share>', 'how many to flag while ν cannot be estimated')
        .argParser(parseBudget)
        .default({ share: DEFAULT_SETTINGS.budget }, String(DEFAULT_SETTINGS.budget)),
    )
    .option('--seed <number>', 'decides all chance', wholeNumberFrom(0, 2 ** 31 - 1), 1)
    .action(async (file: string, options: AnomaliesOptions) =>
      (await import('../anomalies-file.ts')).anomaliesFile(file, options),
    );
}
