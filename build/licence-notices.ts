import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE = /^\0?(.*[/\\]node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+)/;

const NOTICE = /^(licen[cs]e|copying|notice)[^.]*(\.md|\.txt|\.markdown)?$/i;

/** Also those of the libraries that a package carries inside it. */
function noticesOf(folder: string): [title: string, text: string][] {
  const { name, version, license } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  ) as Record<string, string>;
  const texts = readdirSync(folder, { withFileTypes: true, recursive: true })
    .filter((file) => file.isFile() && NOTICE.test(file.name))
    .filter((file) => !file.parentPath.slice(folder.length).includes('node_modules'))
    .map((file) => readFileSync(join(file.parentPath, file.name), 'utf8').trim());
  const title = `${name} ${version} (${license})`;
  return (texts.length > 0 ? texts : ['The package holds no licence text.']).map((text) => [
    title,
    text,
  ]);
}

/** `collect` goes into each bundle, the workers' too. `text` then gives the notices of all they hold. */
export function licenceNotices() {
  const folders = new Set<string>();
  const collect = (): Plugin => ({
    name: 'licence-notices',
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) folders.add(PACKAGE.exec(id)?.[1] ?? '');
    },
  });
  function text(): string {
    const titlesOf = new Map<string, Set<string>>();
    for (const [title, notice] of [...folders].filter(Boolean).sort().flatMap(noticesOf))
      titlesOf.set(notice, new Set(titlesOf.get(notice)).add(title));
    return Array.from(
      titlesOf,
      ([notice, titles]) => `${[...titles].join('\n')}\n\n${notice}`,
    ).join(`\n\n${'-'.repeat(40)}\n\n`);
  }
  return { collect, text };
}
