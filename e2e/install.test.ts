/** Installs the package into another folder, as its users do. The git URL gets the last commit. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const ROOT = resolve(import.meta.dirname, '..');

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

const SOURCES = {
  'npm pack': (folder) => {
    run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz')),
    );
  },
  'a git URL': () =>
    `git+${pathToFileURL(ROOT).href}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`,
};

test.each(Object.keys(SOURCES))(
  'installed from %s, it serves the page, reads and evaluates',
  async (source) => {
    const folder = mkdtempSync(join(tmpdir(), 'claimbench-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    writeFileSync(join(folder, 'package.json'), '{ "private": true }');
    run(folder, 'npm', 'install', '--silent', '--no-audit', SOURCES[source](folder));
    const bin = join(folder, 'node_modules/.bin/claimbench');

    const rows = Array.from(
      { length: 40 },
      (_, row) =>
        `${row},${row < 20 ? 'fell on the ward' : 'wrong dose given'} ${row},${row < 20 ? 'fall' : 'drug'}`,
    );
    writeFileSync(join(folder, 'cases.csv'), ['id,text,class', ...rows].join('\n'));
    expect(JSON.parse(run(folder, bin, 'read', 'cases.csv')).rows).toHaveLength(40);
    const flags = ['--label', 'class', '--text', 'text', '--model', 'forest', '--threads', '2'];
    expect(JSON.parse(run(folder, bin, 'evaluate', 'cases.csv', ...flags))).toMatchObject({
      cases: 40,
      accuracy: 1,
    });

    const server = spawn(bin, ['--port', '0']);
    onTestFinished(() => void server.kill());
    const [, address, path] = /(http:\S+).*?: (.*\.html)/s.exec(
      String(await once(server.stdout, 'data')),
    );
    const page = await (await fetch(address)).text();
    expect(page.slice(0, 1000)).toContain("connect-src 'none'");
    expect(page === readFileSync(path, 'utf8')).toBe(true);
  },
);
