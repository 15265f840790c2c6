/** The connection to the browser's IndexedDB. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Ancestry } from './ancestry.ts';
import type { Bytes } from './bytes.ts';
import type { Manifest } from './front.ts';

/** A project's last complete save. Replacing it is what commits the chunks that it counts. */
export interface Head {
  front: Bytes;
  /** The front's manifest once more, so that lists and comparisons need not read the front. */
  manifest: Manifest;
  /** Each whole rewrite has its own, so the one before stays whole until the head moves. */
  generation: string;
}

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  chunks: { key: [project: string, generation: string, index: number]; value: Bytes };
  /** The edits that the project's newest file holds. */
  filed: { key: string; value: Ancestry };
  /** The file that the project is saved to automatically. */
  handles: { key: string; value: FileSystemFileHandle };
}

export type Database = IDBPDatabase<Schema>;

export const STORES = ['heads', 'chunks', 'filed', 'handles'] as const;

let connection: Promise<Database> | undefined;
let onLost: (() => void) | undefined;

/** Calls back when the browser takes the database away, as it does when site data is cleared. */
export function whenDatabaseIsLost(callback: () => void): void {
  onLost = callback;
}

function lose(): void {
  connection = undefined;
  onLost?.();
}

async function connect(): Promise<Database> {
  const opened = await openDB<Schema>('claimbench', 1, {
    upgrade(created) {
      for (const name of STORES) created.createObjectStore(name);
    },
    blocking() {
      opened.close();
      lose();
    },
    terminated: lose,
  });
  return opened;
}

export function database(): Promise<Database> {
  return (connection ??= connect().catch((error: unknown) => {
    connection = undefined;
    throw error;
  }));
}
