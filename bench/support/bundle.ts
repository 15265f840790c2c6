import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from './programs.ts';

/** Builds a script into `folder` as the command line is built, and returns the program's path. */
export async function bundle(script: string, folder: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: join(ROOT, script),
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'program.mjs', topLevelVar: false } },
    },
  });
  return join(folder, 'program.mjs');
}
