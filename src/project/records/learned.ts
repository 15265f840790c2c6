/** How a purge treats a kind of record that was learned from cases. */
export interface Learning<Item> {
  /** What the purge calls one, such as `run`. Leave it out for a record that is part of another. */
  noun?: string;
  /** The ids of the cases it was learned from or names. Without this, every purge removes it. */
  cases?: (record: Item) => Iterable<string>;
  /** The kind and id of the learned record with which it goes, in place of `cases`. */
  partOf?: (record: Item) => [kind: string, id: string];
}

/** Marks a kind as learned from cases. A purge removes its records once one of their cases is gone. */
export function learned<Item, Rest>(
  kind: Rest & { schema: { '~types'?: { output: Item } } },
  learning: Learning<Item>,
): Rest & { learning: Learning<Item> } {
  return { ...kind, learning };
}
