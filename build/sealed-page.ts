import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const SIZE_LIMIT = 6_000_000;

function hashOf(content: string): string {
  // A browser hashes what its parser produced, and the parser folds line ends.
  const parsed = content.replaceAll(/\r\n?/g, '\n');
  return `'sha256-${createHash('sha256').update(parsed).digest('base64')}'`;
}

/** A policy under which the page runs its own script and style, and can reach no address. */
function policyFor(html: string): string {
  const inline = [...html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)];
  const hashes = (element: string) =>
    inline.flatMap(([, name, content]) => (name === element ? [hashOf(content)] : [])).join(' ');
  return [
    "default-src 'none'",
    "connect-src 'none'",
    `script-src ${hashes('script')}`,
    `style-src ${hashes('style')}`,
    'worker-src blob:',
    'img-src data: blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Adds the icon, the licence notices and the content security policy to the single built file, names it and checks its size. */
export function sealedPage(fileName: string, notices: () => string): Plugin {
  return {
    name: 'sealed-page',
    apply: 'build',
    transformIndexHtml: () => {
      const href = `data:image/svg+xml;base64,${readFileSync('public/icon.svg', 'base64')}`;
      return [{ tag: 'link', attrs: { rel: 'icon', href }, injectTo: 'head' }];
    },
    writeBundle({ dir = 'dist' }) {
      const built = join(dir, 'index.html');
      const escaped = notices().replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      const html = readFileSync(built, 'utf8').replace(
        /<\/body>\s*<\/html>\s*$/,
        (end) => `<pre id="licences" hidden>${escaped}</pre>${end}`,
      );
      const meta = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`;
      const sealed = html.replace(/<meta charset="utf-8" \/>/, (charset) => charset + meta);
      if (sealed === html) this.error('index.html needs its charset line: the policy follows it.');
      const size = Buffer.byteLength(sealed);
      if (size > SIZE_LIMIT) this.error(`The page is ${size} bytes; the limit is ${SIZE_LIMIT}.`);
      writeFileSync(join(dir, fileName), sealed);
      rmSync(built);
    },
  };
}
