import type { Cell } from './table.ts';

const collator = new Intl.Collator('en', { numeric: true });

/** Numbers by size, and text as people sort it, with `C-9` before `C-10`. */
export function compareCells(a: Cell, b: Cell): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return collator.compare(String(a), String(b));
}
