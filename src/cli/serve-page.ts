import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../refusal.ts';
import { loadFile } from './files.ts';

/** Serves the one built file, to this computer only. */
export async function servePage(port: number): Promise<void> {
  const path = fileURLToPath(new URL(/* @vite-ignore */ '../claimbench.html', import.meta.url));
  const { bytes } = await loadFile(path);
  const server = createServer((request, response) => {
    if (!/^\/(claimbench\.html)?(\?|$)/.test(request.url ?? ''))
      return void response.writeHead(404).end();
    response
      .writeHead(200, {
        'content-type': 'text/html; charset=utf-8',
        'content-security-policy': "frame-ancestors 'none'",
      })
      .end(bytes);
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      `Cannot use port ${port} (${code}). Choose another with --port, or open ${path}.`,
    );
  }
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  process.stdout.write(`Claimbench is at ${address}\nIt also opens by double-click: ${path}\n`);
}
