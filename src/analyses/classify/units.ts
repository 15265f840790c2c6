import type { Cell } from '../../table/table.ts';

/** Gives cases with equal keys one unit number. A case with a missing or empty key is its own unit. */
export function numberUnits(keys: readonly Cell[]): Int32Array {
  const unitOf = new Map<Cell, number>();
  let next = 0;
  return Int32Array.from(keys, (key) => {
    if (key === null || key === '') return next++;
    if (!unitOf.has(key)) unitOf.set(key, next++);
    return unitOf.get(key)!;
  });
}
