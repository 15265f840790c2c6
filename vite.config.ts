import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import type { Rolldown } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { fewerStemmers } from './build/fewer-stemmers.ts';
import { licenceNotices } from './build/licence-notices.ts';
import { manualPages } from './build/manual-pages.ts';
import { pureFolders } from './build/pure-folders.ts';
import { sealedPage } from './build/sealed-page.ts';

// V8 compiles a module's `const` buffers as fixed addresses, which the tree kernels rely on.
const keepConstants = { topLevelVar: false };

// Two false alarms: ml-random-forest's unused import of Node's crypto, and the report's own policy.
const onLog: Rolldown.InputOptions['onLog'] = (level, log, report) => {
  if (!/random-js|does not allow inline <script>/.test(log.message)) report(level, log);
};

const notices = licenceNotices();

const page: ViteUserConfig = {
  plugins: [
    react(),
    manualPages(),
    pureFolders(),
    notices.collect(),
    viteSingleFile(),
    sealedPage('claimbench.html', notices.text),
  ],
  // Chromium refuses module workers from a blob on file://.
  worker: {
    format: 'iife',
    plugins: () => [fewerStemmers(), notices.collect()],
    rolldownOptions: {
      onLog,
      output: keepConstants,
      transform: { define: { 'import.meta': '{}' } },
    },
  },
  build: {
    copyPublicDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { onLog },
  },
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['src/**/*.test.ts'],
          exclude: ['**/*.data.test.ts'],
          testTimeout: 60_000,
        },
      },
      { test: { name: 'data', include: ['src/**/*.data.test.ts'], testTimeout: 600_000 } },
      { test: { name: 'install', include: ['e2e/install.test.ts'], testTimeout: 600_000 } },
    ],
  },
};

const commandLine: ViteUserConfig = {
  plugins: [fewerStemmers()],
  ssr: { noExternal: true },
  build: {
    license: { fileName: 'licences.md' },
    outDir: 'dist/cli',
    target: 'node20',
    copyPublicDir: false,
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', worker: 'src/workers/node-worker.ts' },
      output: {
        ...keepConstants,
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ name }) => (name === 'main' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};

export default defineConfig(({ command, isSsrBuild }) => {
  // Under any other NODE_ENV the page would get React's larger, slower development build.
  if (command === 'build') process.env.NODE_ENV = 'production';
  return {
    logLevel: 'warn',
    resolve: {
      alias: { '#pdfjs-decoders': join(import.meta.dirname, 'build/no-image-decoders.ts') },
    },
    ...(isSsrBuild ? commandLine : page),
  };
});
