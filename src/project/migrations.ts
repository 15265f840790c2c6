/** Brings records saved by an earlier release up to date. There is no way down. */

/** Saved entries by kind: a record, or the bare id of one that was removed. */
export type Batch = Record<string, unknown[]>;

/** The first takes version 1 to 2, and so on. Each needs a kept file of the version that it reads. */
const MIGRATIONS: ((batch: Batch) => Batch)[] = [];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

export function migrate(batch: Batch, version: number): Batch {
  return MIGRATIONS.slice(version - 1).reduce((older, step) => step(older), batch);
}
