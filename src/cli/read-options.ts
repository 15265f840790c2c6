import { Option, type Command } from 'commander';
import { DATE_ORDERS, DECIMAL_MARKS } from '../formats/columns/conventions.ts';
import type { ReadOptions } from '../formats/read-table.ts';
import { wholeNumberFrom } from './options.ts';

function addMissingCodes(text: string, earlier: ReadOptions['missing'] = []) {
  const [, column, codes] = /^(?:([^=<>]+)=)?(.*)$/s.exec(text)!;
  return [...earlier, ...codes.split(',').map((code) => ({ column, code }))];
}

/** The flags of every command that reads a table. Their values are `ReadOptions` as they stand. */
export function withReadOptions(command: Command): Command {
  return command
    .option('--sheet <name>', 'the sheet of a workbook, by name or number')
    .option(
      '--header-row <number>',
      'the row of the column names, or 0 for none',
      wholeNumberFrom(0, 2 ** 20),
    )
    .addOption(new Option('--date-order <order>', 'settles 03/04/2015').choices(DATE_ORDERS))
    .addOption(new Option('--decimal <mark>', 'settles 1,234 and 1.234').choices(DECIMAL_MARKS))
    .option(
      '--missing <[column=]codes>',
      'values that mean missing, such as 999,unknown or age=0; may be repeated',
      addMissingCodes,
    );
}
