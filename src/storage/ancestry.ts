/**
 * A version vector: for each sitting, under a random id, how many of its edits a copy holds. It tells
 * an older copy from one that went its own way, and needs no clock.
 */
export type Ancestry = Readonly<Record<string, number>>;

export function editsIn(ancestry: Ancestry): number {
  return Object.values(ancestry).reduce((sum, edits) => sum + edits, 0);
}

/** How many edits `ancestry` holds that `other` lacks. With none, `other` can safely replace it. */
export function editsBeyond(ancestry: Ancestry, other: Ancestry): number {
  return Object.entries(ancestry).reduce(
    (sum, [sitting, edits]) => sum + Math.max(0, edits - (other[sitting] ?? 0)),
    0,
  );
}
