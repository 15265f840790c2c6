import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { slugOf } from '../../../build/manual-pages.ts';
import { CONTENTS } from './contents.ts';

const ROOT = join(import.meta.dirname, '../../..');
const DOCS = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

function tokensOf(page, ...types) {
  const found = [];
  void marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

function leadsSomewhere(page, href) {
  const [path, anchor] = href.split('#');
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(ROOT, target))) return false;
  return !anchor || tokensOf(target, 'heading').some(({ text }) => slugOf(text) === anchor);
}

test.each(['README.md', ...DOCS])('every link and picture in %s leads somewhere', (page) => {
  const hrefs = tokensOf(page, 'link', 'image').map(({ href }) => href);
  expect(hrefs.filter((href) => !/^https?:/.test(href) && !leadsSomewhere(page, href))).toEqual([]);
});

test('every page that the guide lists exists', () => {
  expect(CONTENTS.filter((name) => !DOCS.includes(join('docs', `${name}.md`)))).toEqual([]);
});
