import type { Cell } from './table.ts';

const collator = new Intl.Collator('en', { numeric: true });

/** Numbers by size, and text as people sort it, with `C-9` before `C-10`. */
export function compareCells(a: Cell, b: Cell): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return collator.compare(String(a), String(b));
}

/** A stable sort with missing values last. Only distinct values are compared, which is the slow part. */
export function sortedByCell<Item>(
  items: readonly Item[],
  cellOf: (item: Item) => Cell,
  descending: boolean,
): Item[] {
  const byCell = new Map<Cell, Item[]>();
  for (const item of items) {
    const cell = cellOf(item);
    if (!byCell.get(cell)?.push(item)) byCell.set(cell, [item]);
  }
  const cells = [...byCell.keys()].filter((cell) => cell !== null).sort(compareCells);
  if (descending) cells.reverse();
  return [...cells, null].flatMap((cell) => byCell.get(cell) ?? []);
}
