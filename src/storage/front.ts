/** What precedes the chunks, in the file and in the store: the header with the keys, and the manifest. */
import * as v from 'valibot';
import { FORMAT_VERSION } from '../project/migrations.ts';
import { Refusal } from '../refusal.ts';
import { joinBytes, readUint32, toBase64, writeUint32, type Bytes } from './bytes.ts';
import { NOTHING, seal, unseal } from './cipher.ts';
import { cutShort, damaged, tooNew, type Source } from './damage.ts';
import { headerSchema, unlockKeys, type Keys } from './keys.ts';

const SIGNATURE = new TextEncoder().encode('Claimbench\r\n');
/** The signature, the version and the length of the JSON. */
export const LEAD_BYTES = SIGNATURE.length + 8;
const SEAL_BYTES = 28;
const CHECKSUM_BYTES = 32;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const manifestSchema = v.object({
  /** The project's random id, which all its copies share. */
  id: v.string(),
  saved: count,
  ancestry: v.record(v.string(), count),
  idleMinutes: count,
  /** The chunks: their number, their total size, and the nonce of the last. */
  chain: v.object({ chunks: count, bytes: count, last: v.string() }),
});

const contentSchema = v.object({ header: headerSchema, manifest: manifestSchema });

export type Manifest = v.InferOutput<typeof manifestSchema>;

export interface Front extends v.InferOutput<typeof contentSchema> {
  version: number;
  bytes: Bytes;
}

async function checksumOf(bytes: Bytes): Promise<Bytes> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
}

/** The seal proves the front genuine. The checksum needs no key, so damage never looks like a wrong passphrase. */
export async function writeFront({ header, data }: Keys, manifest: Manifest): Promise<Bytes> {
  const json = new TextEncoder().encode(JSON.stringify({ header, manifest }));
  const signed = joinBytes([
    SIGNATURE,
    writeUint32(FORMAT_VERSION),
    writeUint32(json.length),
    json,
  ]);
  const sealed = joinBytes([signed, await seal(data, NOTHING, signed)]);
  return joinBytes([sealed, await checksumOf(sealed)]);
}

/** The length of the whole front, from its first `LEAD_BYTES`. */
export function frontLength(lead: Bytes, source: Source): number {
  const begins = lead.subarray(0, SIGNATURE.length).every((byte, at) => byte === SIGNATURE[at]);
  if (!begins) {
    throw new Refusal(
      `${source.name} is not a Claimbench project. To bring in cases, choose “Import a file”.`,
    );
  }
  if (lead.length < LEAD_BYTES) throw cutShort(source);
  if (readUint32(lead, SIGNATURE.length) > FORMAT_VERSION) throw tooNew(source);
  return LEAD_BYTES + readUint32(lead, LEAD_BYTES - 4) + SEAL_BYTES + CHECKSUM_BYTES;
}

function parseContent(json: Bytes, source: Source) {
  try {
    return v.parse(contentSchema, JSON.parse(new TextDecoder().decode(json)));
  } catch {
    throw damaged(source, 'its header cannot be read');
  }
}

/** Needs no key, and so proves nothing: `unlockFront` does. */
export async function readFront(bytes: Bytes, source: Source): Promise<Front> {
  if (bytes.length < frontLength(bytes, source)) throw cutShort(source);
  const sealed = bytes.subarray(0, -CHECKSUM_BYTES);
  if (toBase64(await checksumOf(sealed)) !== toBase64(bytes.subarray(-CHECKSUM_BYTES)))
    throw damaged(source, 'its header fails the checksum');
  const content = parseContent(sealed.subarray(LEAD_BYTES, -SEAL_BYTES), source);
  return { ...content, version: readUint32(bytes, SIGNATURE.length), bytes };
}

export async function unlockFront(front: Front, secret: string, source: Source): Promise<Keys> {
  const keys = await unlockKeys(front.header, secret);
  const sealed = front.bytes.subarray(0, -CHECKSUM_BYTES);
  if (await unseal(keys.data, sealed.subarray(-SEAL_BYTES), sealed.subarray(0, -SEAL_BYTES)))
    return keys;
  throw damaged(source, 'its manifest is not the one that was saved');
}
