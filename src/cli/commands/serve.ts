import type { Command } from 'commander';
import { wholeNumberFrom } from '../options.ts';

/** Fixed, because the browser keeps its working copies by address. */
const PORT = 7308;

export default function declare(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the page on this computer (the default)')
    .option('--port <number>', 'the port on 127.0.0.1', wholeNumberFrom(0, 65_535), PORT)
    .action(async ({ port }: { port: number }) =>
      (await import('../serve-page.ts')).servePage(port),
    );
}
