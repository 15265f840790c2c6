/** Runs the suites named as arguments, or all of them, one after another. */
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const suites = readdirSync(new URL('suites', import.meta.url)).map((file) =>
  file.replace(/\.ts$/, ''),
);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !suites.includes(name));
if (unknown)
  throw new Error(`There is no suite "${unknown}". The suites are: ${suites.join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : suites) {
  console.log(`\n## ${name}`);
  const suite = (await import(`./suites/${name}.ts`)) as { default: () => void | Promise<void> };
  await suite.default();
}
