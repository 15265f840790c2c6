import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Marked } from 'marked';
import type { Plugin } from 'vite';

/** A heading's anchor, as GitHub makes it. */
export const slugOf = (heading: string) =>
  heading
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N} -]/gu, '')
    .replaceAll(' ', '-');

/** The guide follows links itself, so none has an address: nothing in the page can lead out of it. */
function markedFor(folder: string): Marked {
  return new Marked({
    renderer: {
      heading({ depth, text, tokens }) {
        const level = `h${depth + 1}`;
        return `<${level} data-heading="${slugOf(text)}" tabindex="-1">${this.parser.parseInline(tokens)}</${level}>`;
      },
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        const [, page = '', heading = ''] = /^(?:([\w-]+)\.md)?(?:#(.+))?$/.exec(href) ?? [];
        if (!page && !heading) return words;
        return `<button type="button" data-page="${page}" data-to="${heading}">${words}</button>`;
      },
    },
    walkTokens(token) {
      if (token.type === 'image')
        token.href = `data:image/webp;base64,${readFileSync(join(folder, token.href), 'base64')}`;
    },
  });
}

/** Makes a Markdown page of the manual importable, as its title and its HTML with the pictures inside. */
export function manualPages(): Plugin {
  return {
    name: 'manual-pages',
    transform: {
      filter: { id: /\.md$/ },
      handler(markdown, id) {
        const title = /^# (.+)/m.exec(markdown)?.[1];
        const html = markedFor(dirname(id)).parse(markdown);
        return { code: `export default ${JSON.stringify({ title, html })};`, moduleType: 'js' };
      },
    },
  };
}
