import { Refusal } from '../refusal.ts';

type KeyOf<Item> = (record: Item) => string | null;

/** Up to this many, a list is smaller than a set and as quick to remove from. */
const MOST_LISTED = 32;
/** How many of the latest writes `casesSince` can tell of. */
const WRITES_KEPT = 256;

/** Most keys have one record, which is then held bare: a million one-item lists would not fit. */
class Index<Item extends object> {
  readonly #keyOf: KeyOf<Item>;
  readonly #entries = new Map<string, Item | Item[] | Set<Item>>();

  constructor(keyOf: KeyOf<Item>, records: Iterable<Item>) {
    this.#keyOf = keyOf;
    for (const record of records) this.add(record);
  }

  add(record: Item): void {
    const key = this.#keyOf(record);
    if (key === null) return;
    const entry = this.#entries.get(key);
    if (entry instanceof Set) entry.add(record);
    else if (!Array.isArray(entry)) this.#entries.set(key, entry ? [entry, record] : record);
    else if (entry.push(record) > MOST_LISTED) this.#entries.set(key, new Set(entry));
  }

  remove(record: Item): void {
    const key = this.#keyOf(record);
    if (key === null) return;
    const entry = this.#entries.get(key);
    if (entry instanceof Set && entry.size > 1) entry.delete(record);
    else if (Array.isArray(entry) && entry.length > 1) entry.splice(entry.indexOf(record), 1);
    else this.#entries.delete(key);
  }

  find(key: string): Item[] {
    const entry = this.#entries.get(key);
    if (Array.isArray(entry)) return entry.slice();
    if (entry instanceof Set) return [...entry];
    return entry ? [entry] : [];
  }

  count(key: string): number {
    const entry = this.#entries.get(key);
    if (Array.isArray(entry)) return entry.length;
    return entry instanceof Set ? entry.size : Number(entry !== undefined);
  }
}

/** The records of one kind, which are never changed in place. Their order here means nothing. */
export class Collection<Item extends { id: string }, IndexName extends string = never> {
  /** Rises with every write. */
  revision = 0;
  readonly #records = new Map<string, Item>();
  readonly #keys: Record<IndexName, KeyOf<Item>>;
  /** Built on first use and then kept up to date. */
  readonly #indexes = new Map<IndexName, Index<Item>>();
  readonly #written: (string | null)[] = [];

  constructor(keys: Record<IndexName, KeyOf<Item>>) {
    this.#keys = keys;
  }

  get size(): number {
    return this.#records.size;
  }

  get(id: string): Item | undefined {
    return this.#records.get(id);
  }

  require(id: string): Item {
    const record = this.#records.get(id);
    if (!record)
      throw new Refusal('That item is no longer in the project. Undo may bring it back.');
    return record;
  }

  values(): IterableIterator<Item> {
    return this.#records.values();
  }

  by(index: IndexName, key: string): Item[] {
    return this.size > 0 ? this.#index(index).find(key) : [];
  }

  count(index: IndexName, key: string): number {
    return this.size > 0 ? this.#index(index).count(key) : 0;
  }

  /** The case of each record written since `revision`. A null stands for writes that may touch any case. */
  casesSince(revision: number): (string | null)[] {
    const length = this.revision - revision;
    if (length > WRITES_KEPT) return [null];
    return Array.from({ length }, (_, at) => this.#written[(revision + at) % WRITES_KEPT]);
  }

  /** For `applyChanges` alone: a command writes through its `Edit`. Returns the record that it replaces. */
  write(id: string, record: Item | undefined): Item | undefined {
    const old = this.#records.get(id);
    if (old === record) return old;
    for (const index of this.#indexes.values()) {
      if (old) index.remove(old);
      if (record) index.add(record);
    }
    if (record) this.#records.set(id, record);
    else this.#records.delete(id);
    const written = (record ?? old) as { case?: string };
    this.#written[this.revision++ % WRITES_KEPT] = written.case ?? null;
    return old;
  }

  #index(name: IndexName): Index<Item> {
    let index = this.#indexes.get(name);
    if (!index) this.#indexes.set(name, (index = new Index(this.#keys[name], this.values())));
    return index;
  }
}
