export type Bytes = Uint8Array<ArrayBuffer>;

export function randomBytes(length: number): Bytes {
  return crypto.getRandomValues(new Uint8Array(length));
}

export function joinBytes(parts: Uint8Array[]): Bytes {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** Little-endian. */
export function writeUint32(value: number): Bytes {
  const bytes = new Uint8Array(4);
  new DataView(bytes.buffer).setUint32(0, value, true);
  return bytes;
}

export function readUint32(bytes: Bytes, offset = 0): number {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(offset, true);
}

/** For short runs of bytes, such as keys and ids. */
export function toBase64(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes));
}

export function fromBase64(text: string): Bytes {
  return Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0));
}

const ID_BYTES = 9;
const IDS_A_DRAW = 512;
let drawn = '';

/** 72 random bits in 12 characters, none of them `/`. Drawn in bulk, since an import needs millions. */
export function randomId(): string {
  drawn ||= toBase64(randomBytes(ID_BYTES * IDS_A_DRAW)).replaceAll('/', '_');
  const id = drawn.slice(0, 12);
  drawn = drawn.slice(12);
  return id;
}
