/** What is written: records by kind, with a bare id for a record that was removed. */
import { collectionOf, emptyProject, type Change, type Project } from '../project/project.ts';
import { withoutStrayCells } from '../project/stray-cells.ts';
import { KIND_NAMES, type Kind } from '../project/schema.ts';

export type Entry = { id: string } | string;
export type Entries = Map<Kind, Entry[]>;

/** The project as it is now. Records never change in place, so later edits cannot reach it. */
export function snapshotOf(project: Project): Entries {
  return new Map(KIND_NAMES.map((kind) => [kind, [...collectionOf(project, kind).values()]]));
}

/** A snapshot with nothing of deleted cases, for a copy that Undo will never add to. */
export function tidySnapshotOf(project: Project): Entries {
  const tidied = new Map(withoutStrayCells(project).map((chunk) => [chunk.id, chunk]));
  const chunks = Array.from(project.chunks.values(), (chunk) => tidied.get(chunk.id) ?? chunk);
  return snapshotOf(project).set('chunks', chunks);
}

export function entriesOf(edits: readonly Change[][]): Entries {
  const entries: Entries = new Map(KIND_NAMES.map((kind) => [kind, []]));
  for (const changes of edits) {
    for (const { kind, id, after } of changes) entries.get(kind)!.push(after ?? id);
  }
  return entries;
}

export function countEntries(entries: Entries): number {
  return [...entries.values()].reduce((sum, list) => sum + list.length, 0);
}

/** The same records in collections of their own, with none of what was derived from the original. */
export function copyOf(project: Project): Project {
  const copy = emptyProject();
  for (const kind of KIND_NAMES) {
    const collection = collectionOf(copy, kind);
    for (const record of collectionOf(project, kind).values()) collection.write(record.id, record);
  }
  return copy;
}
