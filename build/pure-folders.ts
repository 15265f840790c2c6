import type { Plugin } from 'vite';

const PURE = /\/src\/(math|table|text|ml|project|formats|analyses)\/.*\.ts$/;

/** Loading a pure module does nothing, so the page carries neither it nor its libraries unless it calls it. */
export function pureFolders(): Plugin {
  return {
    name: 'pure-folders',
    transform: { filter: { id: PURE }, handler: () => ({ moduleSideEffects: false }) },
  };
}
