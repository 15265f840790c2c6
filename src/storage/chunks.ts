/** Entries as a chain of sealed chunks. Each is bound to the one before, so none can be moved or dropped. */
import { migrate, type Batch } from '../project/migrations.ts';
import { collectionOf, emptyProject, type Project } from '../project/project.ts';
import { recordFault } from '../project/record-fault.ts';
import { ABOUT } from '../project/records/about.ts';
import { KINDS, type Kind } from '../project/schema.ts';
import { wholeNumber } from '../wording.ts';
import { fromBase64, toBase64, type Bytes } from './bytes.ts';
import { NONCE_BYTES, NOTHING, sealInParts, unseal } from './cipher.ts';
import { cutShort, damaged, tooNew, type Source } from './damage.ts';
import type { Entries, Entry } from './entries.ts';
import type { Front, Manifest } from './front.ts';
import { Packer, unpack } from './packing.ts';

/** Packed in a few milliseconds. */
export const CHUNK_BYTES = 2 ** 20;
/** Awaiting the cipher lets no message through, so after this many the worker stops to take an edit. */
const CHUNKS_A_TURN = 4;

export type Chain = Manifest['chain'];

export const EMPTY_CHAIN: Chain = { chunks: 0, bytes: 0, last: '' };

function* pack(entries: Entries): Generator<Bytes> {
  const packer = new Packer();
  let batch: Batch = {};
  for (const [kind, list] of entries) {
    for (const entry of list) {
      (batch[kind] ??= []).push(packer.plain(entry));
      if (packer.size < CHUNK_BYTES) continue;
      yield packer.finish(batch);
      batch = {};
    }
  }
  if (packer.size > 0) yield packer.finish(batch);
}

/** Continues `chain`, handing each chunk's parts and length to `write`. Returns the longer chain. */
export async function writeChunks(
  entries: Entries,
  key: CryptoKey,
  chain: Chain,
  write: (parts: Bytes[], length: number) => unknown,
): Promise<Chain> {
  let { chunks, bytes, last } = chain;
  for (const content of pack(entries)) {
    const [nonce, rest] = await sealInParts(key, content, fromBase64(last));
    const length = nonce.length + rest.length;
    await write([nonce, rest], length);
    chunks++;
    bytes += length;
    last = toBase64(nonce);
    if ((chunks - chain.chunks) % CHUNKS_A_TURN === 0)
      await new Promise((turn) => setTimeout(turn));
  }
  return { chunks, bytes, last };
}

export interface Replay {
  project: Project;
  /** How many entries were read, also those that later ones replaced. */
  entries: number;
  /** The chunks still hold a case or a text that was removed. */
  holdsRemoved: boolean;
}

export function isOfCaseText(kind: Kind): boolean {
  return kind === 'cases' || kind === 'texts' || kind === 'linkedChunks';
}

function replayBatch(replay: Replay, batch: Batch, source: Source): void {
  for (const [kind, list] of Object.entries(batch) as [Kind, Entry[]][]) {
    if (!Object.hasOwn(KINDS, kind)) throw tooNew(source);
    const collection = collectionOf(replay.project, kind);
    for (const entry of list) {
      if (typeof entry === 'string') {
        collection.write(entry, undefined);
        replay.holdsRemoved ||= isOfCaseText(kind);
        continue;
      }
      const fault = recordFault(kind, entry);
      if (fault) throw damaged(source, fault);
      collection.write(entry.id, entry);
    }
    replay.entries += list.length;
  }
}

export async function readChunks(
  chunks: AsyncIterable<Bytes>,
  { manifest: { chain }, version }: Front,
  key: CryptoKey,
  source: Source,
): Promise<Replay> {
  const replay = { project: emptyProject(), entries: 0, holdsRemoved: false };
  let last = NOTHING;
  let count = 0;
  for await (const chunk of chunks) {
    const content = await unseal(key, chunk, last);
    count++;
    if (!content) {
      const part = `part ${wholeNumber(count)} of ${wholeNumber(chain.chunks)}`;
      throw damaged(source, `${part} is not what was saved`);
    }
    replayBatch(replay, migrate(unpack(content) as Batch, version), source);
    last = chunk.subarray(0, NONCE_BYTES);
  }
  if (count < chain.chunks) throw cutShort(source);
  if (toBase64(last) !== chain.last) throw damaged(source, 'its parts are from another save');
  if (!replay.project.about.get(ABOUT)) throw damaged(source, 'it describes no project');
  return replay;
}
