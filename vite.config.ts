import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { sealedPage } from './build/sealed-page.ts';

// V8 compiles a module's `const` buffers as fixed addresses, which the tree kernels rely on.
const keepConstants = { topLevelVar: false };

const page: ViteUserConfig = {
  plugins: [react(), viteSingleFile(), sealedPage('claimbench.html')],
  // Chromium refuses module workers from a blob on file://.
  worker: {
    format: 'iife',
    rolldownOptions: { output: keepConstants, transform: { define: { 'import.meta': '{}' } } },
  },
  build: { copyPublicDir: false, modulePreload: false, reportCompressedSize: false },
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
    ],
  },
};

const commandLine: ViteUserConfig = {
  ssr: { noExternal: true },
  build: {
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

export default defineConfig(({ isSsrBuild }) => ({
  logLevel: 'warn',
  resolve: {
    alias: { '#pdfjs-decoders': join(import.meta.dirname, 'build/no-image-decoders.ts') },
  },
  ...(isSsrBuild ? commandLine : page),
}));
