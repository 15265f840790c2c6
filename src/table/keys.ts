/** Matching the rows of two tables by an id. */
import { toCategory, type Column } from './table.ts';

/**
 * For each row of `column`, the position of its value among `ids`; −1 where it is missing or not
 * among them. Values are compared as text, so 71 is "71" and is not "0071".
 */
export function positionsIn(ids: readonly string[], column: Column): Int32Array {
  const positionOf = new Map(ids.map((id, position) => [id, position]));
  const { levels, codes } = toCategory(column);
  const positions = Int32Array.from(levels, (level) => positionOf.get(level) ?? -1);
  return codes.map((code) => (code < 0 ? -1 : positions[code]));
}
