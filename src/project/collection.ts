import { Refusal } from '../refusal.ts';

type KeyOf<Item> = (record: Item) => string | null;

/** Most keys have one record, which is then held bare: a million one-item sets would not fit. */
class Index<Item extends object> {
  readonly #keyOf: KeyOf<Item>;
  readonly #entries = new Map<string, Item | Set<Item>>();

  constructor(keyOf: KeyOf<Item>, records: Iterable<Item>) {
    this.#keyOf = keyOf;
    for (const record of records) this.add(record);
  }

  add(record: Item): void {
    const key = this.#keyOf(record);
    if (key === null) return;
    const entry = this.#entries.get(key);
    if (entry instanceof Set) entry.add(record);
    else this.#entries.set(key, entry ? new Set([entry, record]) : record);
  }

  remove(record: Item): void {
    const key = this.#keyOf(record);
    if (key === null) return;
    const entry = this.#entries.get(key);
    if (entry instanceof Set && entry.size > 1) entry.delete(record);
    else this.#entries.delete(key);
  }

  find(key: string): Item[] {
    const entry = this.#entries.get(key);
    if (entry instanceof Set) return [...entry];
    return entry ? [entry] : [];
  }

  count(key: string): number {
    const entry = this.#entries.get(key);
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
    return this.#index(index).find(key);
  }

  count(index: IndexName, key: string): number {
    return this.#index(index).count(key);
  }

  /** For `applyChanges` alone: a command writes through its `Edit`. */
  write(id: string, record: Item | undefined): void {
    const old = this.#records.get(id);
    for (const index of this.#indexes.values()) {
      if (old) index.remove(old);
      if (record) index.add(record);
    }
    if (record) this.#records.set(id, record);
    else this.#records.delete(id);
    this.revision++;
  }

  #index(name: IndexName): Index<Item> {
    let index = this.#indexes.get(name);
    if (!index) this.#indexes.set(name, (index = new Index(this.#keys[name], this.values())));
    return index;
  }
}
