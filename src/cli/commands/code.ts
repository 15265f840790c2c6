import { Option, type Command } from 'commander';
import { RANKINGS } from '../../analyses/coding/engine/candidate.ts';
import type { CodeOptions } from '../code-file.ts';
import { languageOption } from '../options.ts';

export default function declare(program: Command): void {
  program
    .command('code')
    .description('print the ICD-10 codes of new texts, from a dictionary, coded cases or both')
    .argument('<new>', 'JSONL of {id, text}; any codes in it are ignored')
    .addOption(languageOption())
    .option('--dictionary <file>', 'a table of codes and terms, ClaML, or the ICD-10-CM order file')
    .option(
      '--train <file>',
      'JSONL of {id, text, codes}, with label: [[start, end, code]] if known',
    )
    .addOption(
      new Option('--ranking <method>', 'how candidates are ranked')
        .choices(RANKINGS)
        .default('logistic'),
    )
    .option('--candidates', 'also print the ranked candidates, with their words and measures')
    .option('--sheet <name>', 'the dictionary’s sheet in a workbook, by name or number')
    .option('--code-column <name>', 'the dictionary’s column of codes')
    .option('--term-columns <a,b>', 'the dictionary’s columns of terms', (names) =>
      names.split(','),
    )
    .action(async (fresh: string, options: CodeOptions) =>
      (await import('../code-file.ts')).codeFile(fresh, options),
    );
}
