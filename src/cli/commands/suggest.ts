import type { Command } from 'commander';
import type { Language } from '../../text/languages.ts';
import { languageOption } from '../options.ts';

export default function declare(program: Command): void {
  program
    .command('suggest')
    .description('learn from tagged texts, and print new texts with suggested tags')
    .argument('<tagged>', 'JSONL of {id, text, label: [[start, end, group]]}')
    .argument('<new>', 'JSONL of {id, text}; any tags in it are ignored')
    .addOption(languageOption())
    .action(async (tagged: string, fresh: string, { language }: { language: Language }) =>
      (await import('../suggest-file.ts')).suggestFile(tagged, fresh, language),
    );
}
