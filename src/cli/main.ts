import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { isRefusal, Refusal } from '../refusal.ts';
import { listed, quoted } from '../wording.ts';

const REFUSED = 2;

/** Each file declares one command, and imports its work only when it runs. */
const commands = import.meta.glob<(program: Command) => void>(
  ['./commands/*.ts', '!**/*.test.ts'],
  {
    eager: true,
    import: 'default',
  },
);

const program = new Command('claimbench')
  .description('Serves the Claimbench page, or runs one of its analyses and prints JSON.')
  .version(version)
  .showSuggestionAfterError(false)
  .configureOutput({ outputError: (line, write) => write(line.replace(/^error:/, 'claimbench:')) })
  .exitOverride();
for (const declare of Object.values(commands)) declare(program);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

/** Serving is the default command, which would otherwise take a mistyped name for its own argument. */
function checkCommandName(name = 'serve'): void {
  const names = program.commands.map((command) => command.name());
  if (name.startsWith('-') || name === 'help' || names.includes(name)) return;
  throw new Refusal(`There is no command ${quoted(name)}. The commands are ${listed(names)}.`);
}

try {
  checkCommandName(process.argv[2]);
  await program.parseAsync();
} catch (error) {
  if (isRefusal(error))
    process.stderr.write(`claimbench: ${error.message.replaceAll(/\s*\n\s*/g, ' ')}\n`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : REFUSED;
}
