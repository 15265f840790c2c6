/**
 * Values to bytes and back, exactly: JSON, which the engine reads and writes natively and which keeps
 * lone surrogates, followed by the bytes of typed arrays. What JSON lacks is written `{ $: type, value }`.
 */
import { readUint32, writeUint32, type Bytes } from './bytes.ts';

const TYPED_ARRAYS = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
};

/** The length of the JSON as 32 bits, and a byte that says whether it holds any `$`. */
const PREFIX = 5;

/** Roughly what a number, a key or a pair of brackets adds to the JSON. */
const SMALL_VALUE = 10;

const MOST_BYTES_A_UNIT = 3;
const SPARE_ROOM = 1.25;

type Members = Record<string, unknown>;

/** Collects values for one block of bytes after another. */
export class Packer {
  /** An estimate of the bytes so far. */
  size = 0;
  readonly #arrays: Uint8Array[] = [];
  /** Used again, since fresh ones pile up faster than the browser collects them. */
  #block = new Uint8Array();
  #arrayBytes = 0;
  #isMarked = false;

  /** A form that JSON can hold. It is the value itself, uncopied, wherever that will do. */
  plain(value: unknown): unknown {
    this.size += SMALL_VALUE;
    switch (typeof value) {
      case 'string':
        this.size += value.length;
        return value;
      case 'number':
        if (Object.is(value, -0)) return this.#mark('number', '-0');
        return Number.isFinite(value) ? value : this.#mark('number', String(value));
      case 'boolean':
        return value;
      case 'undefined':
        return this.#mark('undefined', null);
      case 'bigint':
        return this.#mark('bigint', String(value));
      case 'object':
        return value && this.#plainObject(value);
      default:
        throw new TypeError(`A ${typeof value} cannot be saved.`);
    }
  }

  /** `content` is built from what `plain` returned. The next block is written over these bytes. */
  finish(content: unknown): Bytes {
    const json = JSON.stringify(content);
    const room = PREFIX + MOST_BYTES_A_UNIT * json.length + this.#arrayBytes;
    if (this.#block.length < room) this.#block = new Uint8Array(Math.ceil(SPARE_ROOM * room));
    const block = this.#block;
    const { written } = new TextEncoder().encodeInto(json, block.subarray(PREFIX));
    block.set([...writeUint32(written), Number(this.#isMarked)]);
    let end = PREFIX + written;
    for (const array of this.#arrays.splice(0)) {
      block.set(array, end);
      end += array.length;
    }
    this.size = this.#arrayBytes = 0;
    this.#isMarked = false;
    return block.subarray(0, end);
  }

  #plainObject(value: object): unknown {
    if (Array.isArray(value)) return this.#plainList(value);
    if (ArrayBuffer.isView(value)) return this.#attach(value);
    if (Object.hasOwn(value, '$')) return this.#mark('object', this.plain(Object.entries(value)));
    if (Object.getPrototypeOf(value) === Object.prototype)
      return this.#plainMembers(value as Members);
    if (value instanceof Map) return this.#mark('Map', this.plain([...value]));
    if (value instanceof Set) return this.#mark('Set', this.plain([...value]));
    if (value instanceof Date) return this.#mark('Date', this.plain(value.getTime()));
    return this.#plainMembers({ ...value });
  }

  #plainList(list: unknown[]): unknown[] {
    let copy: unknown[] | undefined;
    for (let index = 0; index < list.length; index++) {
      const item = this.plain(list[index]);
      if (item !== list[index]) (copy ??= list.slice())[index] = item;
    }
    return copy ?? list;
  }

  #plainMembers(members: Members): Members {
    let copy: Members | undefined;
    for (const name in members) {
      const member = this.plain(members[name]);
      if (member !== members[name]) (copy ??= { ...members })[name] = member;
    }
    return copy ?? members;
  }

  #attach(array: ArrayBufferView): unknown {
    const type = Reflect.get(array, Symbol.toStringTag) as string;
    if (!(type in TYPED_ARRAYS)) throw new TypeError(`A ${type} cannot be saved.`);
    const start = this.#arrayBytes;
    this.#arrays.push(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
    this.#arrayBytes += array.byteLength;
    this.size += array.byteLength;
    return this.#mark(type, [start, this.#arrayBytes]);
  }

  #mark(type: string, value: unknown): unknown {
    this.#isMarked = true;
    return { $: type, value };
  }
}

function unmark(type: string, value: unknown, arrays: Bytes): unknown {
  switch (type) {
    case 'number':
      return Number(value);
    case 'undefined':
      return undefined;
    case 'bigint':
      return BigInt(value as string);
    case 'object':
      return Object.fromEntries(value as [string, unknown][]);
    case 'Map':
      return new Map(value as [unknown, unknown][]);
    case 'Set':
      return new Set(value as unknown[]);
    case 'Date':
      return new Date(value as number);
    default: {
      const [start, end] = value as [number, number];
      return new TYPED_ARRAYS[type as keyof typeof TYPED_ARRAYS](arrays.slice(start, end).buffer);
    }
  }
}

function restore(value: unknown, arrays: Bytes): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => restore(item, arrays));
  const members = value as Members;
  for (const name in members) members[name] = restore(members[name], arrays);
  return typeof members.$ === 'string' ? unmark(members.$, members.value, arrays) : members;
}

export function unpack(bytes: Bytes): unknown {
  const end = PREFIX + readUint32(bytes);
  const content: unknown = JSON.parse(new TextDecoder().decode(bytes.subarray(PREFIX, end)));
  return bytes[PREFIX - 1] ? restore(content, bytes.subarray(end)) : content;
}
