/** The envelope in IndexedDB. Chunks are written first, and count only once the head has moved. */
import { Refusal } from '../refusal.ts';
import { editsBeyond } from './ancestry.ts';
import { joinBytes, randomId, type Bytes } from './bytes.ts';
import { CHUNK_BYTES, EMPTY_CHAIN, readChunks, writeChunks } from './chunks.ts';
import { STORE } from './damage.ts';
import { database, STORES, type Database, type Head } from './database.ts';
import type { Entries } from './entries.ts';
import { readFront, unlockFront, writeFront } from './front.ts';
import type { Identity } from './identity.ts';
import type { Keys } from './keys.ts';

/** A transaction completes only once it is on the disk. */
const DURABLE = { durability: 'strict' } as const;
const BYTES_A_WRITE = 8 * CHUNK_BYTES;
const CHUNKS_A_READ = 16;

/** The store no longer holds the save that an append continues. */
export class HeadMoved extends Error {}

/** An array sorts after every string and number, so `[id, []]` follows all of a project's keys. */
function chunksOutside(id: string, head: Head | undefined): IDBKeyRange[] {
  if (!head) return [IDBKeyRange.bound([id], [id, []])];
  return [
    IDBKeyRange.bound([id], [id, head.generation]),
    IDBKeyRange.bound([id, head.generation, head.manifest.chain.chunks], [id, []]),
  ];
}

/** Deletes the chunks that the head does not count: earlier generations and unfinished writes. */
export async function sweep(id: string): Promise<void> {
  const transaction = (await database()).transaction(['heads', 'chunks'], 'readwrite', DURABLE);
  const deleting = transaction
    .objectStore('heads')
    .get(id)
    .then((head) => {
      const chunks = transaction.objectStore('chunks');
      return Promise.all(chunksOutside(id, head).map((range) => chunks.delete(range)));
    });
  await Promise.all([deleting, transaction.done]);
}

function checkSuccession(stored: Head | undefined, identity: Identity, continued?: Head): void {
  if (stored && editsBeyond(stored.manifest.ancestry, identity.ancestry) > 0) {
    throw new Refusal('This browser holds other work on the project, saved from another tab.');
  }
  const isSame = (a?: Head, b?: Head) =>
    a?.generation === b?.generation && a?.manifest.chain.last === b?.manifest.chain.last;
  if (continued && !isSame(stored, continued)) throw new HeadMoved();
}

/** One save. It keeps to one connection, so it fails if the database is cleared half-way. */
class Save {
  readonly #connection: Database;
  readonly #identity: Identity;
  readonly #continued: Head | undefined;
  readonly generation: string;
  #index: number;
  #waiting: Bytes[] = [];
  #waitingBytes = 0;

  constructor(connection: Database, identity: Identity, continued: Head | undefined) {
    this.#connection = connection;
    this.#identity = identity;
    this.#continued = continued;
    this.generation = continued?.generation ?? randomId();
    this.#index = continued?.manifest.chain.chunks ?? 0;
  }

  async add(chunk: Bytes): Promise<void> {
    this.#waiting.push(chunk);
    this.#waitingBytes += chunk.length;
    if (this.#waitingBytes >= BYTES_A_WRITE) await this.write();
  }

  async write(head?: Head): Promise<void> {
    const { id } = this.#identity;
    const transaction = this.#connection.transaction(['heads', 'chunks'], 'readwrite', DURABLE);
    const [heads, chunks] = [transaction.objectStore('heads'), transaction.objectStore('chunks')];
    const writing = heads.get(id).then((stored) => {
      checkSuccession(stored, this.#identity, this.#continued);
      this.#waitingBytes = 0;
      const puts = this.#waiting
        .splice(0)
        .map((chunk) => chunks.put(chunk, [id, this.generation, this.#index++]));
      const replaced = head && !this.#continued ? chunksOutside(id, head) : [];
      const deletions = replaced.map((range) => chunks.delete(range));
      return Promise.all([...puts, ...deletions, head && heads.put(head, id)]);
    });
    await Promise.all([writing, transaction.done]);
  }
}

/** Appends to `continued`, or replaces the project whole. All or nothing, and durable when it resolves. */
export async function writeToStore(
  entries: Entries,
  keys: Keys,
  identity: Identity,
  continued?: Head,
): Promise<Head> {
  const save = new Save(await database(), identity, continued);
  const start = continued?.manifest.chain ?? EMPTY_CHAIN;
  const chain = await writeChunks(entries, keys.data, start, (parts) => save.add(joinBytes(parts)));
  const manifest = { ...identity, saved: Date.now(), chain };
  const head = { front: await writeFront(keys, manifest), manifest, generation: save.generation };
  await save.write(head);
  return head;
}

/** The next batch is read while this one is at work. */
async function* storedChunks(id: string, generation: string, count: number): AsyncGenerator<Bytes> {
  const connection = await database();
  const readFrom = async (first: number) => {
    const last = Math.min(first + CHUNKS_A_READ, count) - 1;
    if (last < first) return [];
    const range = IDBKeyRange.bound([id, generation, first], [id, generation, last]);
    return connection.getAll('chunks', range);
  };
  let reading = readFrom(0);
  for (let first = 0; first < count; first += CHUNKS_A_READ) {
    const batch = await reading;
    reading = readFrom(first + CHUNKS_A_READ);
    yield* batch;
  }
}

export async function storedHead(id: string): Promise<Head | undefined> {
  return (await database()).get('heads', id);
}

export async function readFromStore(id: string, secret: string) {
  const stored = await storedHead(id);
  if (!stored) throw new Refusal('This browser no longer holds that project. Open its file.');
  const front = await readFront(stored.front, STORE);
  const keys = await unlockFront(front, secret, STORE);
  const chunks = storedChunks(id, stored.generation, front.manifest.chain.chunks);
  const replay = await readChunks(chunks, front, keys.data, STORE);
  return { ...replay, keys, version: front.version, head: { ...stored, manifest: front.manifest } };
}

export async function removeFromStore(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, 'readwrite', DURABLE);
  const keyIn = (name: string) => (name === 'chunks' ? chunksOutside(id, undefined)[0] : id);
  const deletions = STORES.map((name) => transaction.objectStore(name).delete(keyIn(name)));
  await Promise.all([...deletions, transaction.done]);
}
