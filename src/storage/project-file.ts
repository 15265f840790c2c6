/** The envelope as one file: the front, then each chunk after its length. */
import type { Project } from '../project/project.ts';
import { readUint32, writeUint32, type Bytes } from './bytes.ts';
import { EMPTY_CHAIN, readChunks, writeChunks } from './chunks.ts';
import { cutShort, damaged, FILE } from './damage.ts';
import { tidySnapshotOf } from './entries.ts';
import {
  frontLength,
  LEAD_BYTES,
  readFront,
  unlockFront,
  writeFront,
  type Front,
} from './front.ts';
import { newIdentity, type Identity } from './identity.ts';
import { newKeys, type Keys } from './keys.ts';
import { checkPassphrase } from '../project/passphrase.ts';

const LENGTH_BYTES = 4;

async function bytesOf(file: Blob, start: number, length: number): Promise<Bytes> {
  return new Uint8Array(await file.slice(start, start + length).arrayBuffer());
}

/** The project as it is at the call. Each chunk becomes a blob at once, which the browser may keep on disk. */
export async function writeProjectFile(
  project: Project,
  keys: Keys,
  identity: Identity,
): Promise<Blob> {
  const parts: Blob[] = [];
  const chain = await writeChunks(
    tidySnapshotOf(project),
    keys.data,
    EMPTY_CHAIN,
    (sealed, length) => parts.push(new Blob([writeUint32(length), ...sealed])),
  );
  return new Blob([await writeFront(keys, { ...identity, saved: Date.now(), chain }), ...parts]);
}

/** Refuses, before any passphrase is asked for, a file of the wrong kind, version or length. */
export async function readFileFront(file: Blob): Promise<Front> {
  const length = frontLength(await bytesOf(file, 0, LEAD_BYTES), FILE);
  if (length > file.size) throw cutShort(FILE);
  const front = await readFront(await bytesOf(file, 0, length), FILE);
  const { chunks, bytes } = front.manifest.chain;
  const size = length + chunks * LENGTH_BYTES + bytes;
  if (file.size < size) throw cutShort(FILE);
  if (file.size > size) throw damaged(FILE, 'it is longer than when it was saved');
  return front;
}

async function* chunksOf(file: Blob, start: number): AsyncGenerator<Bytes> {
  const wrongLength = () => damaged(FILE, 'a part has the wrong length');
  let offset = start;
  while (offset < file.size) {
    if (offset + LENGTH_BYTES > file.size) throw wrongLength();
    const length = readUint32(await bytesOf(file, offset, LENGTH_BYTES));
    offset += LENGTH_BYTES;
    if (offset + length > file.size) throw wrongLength();
    yield await bytesOf(file, offset, length);
    offset += length;
  }
}

export async function readProjectFile(file: Blob, secret: string) {
  const front = await readFileFront(file);
  const keys = await unlockFront(front, secret, FILE);
  const { project } = await readChunks(chunksOf(file, front.bytes.length), front, keys.data, FILE);
  return { project, keys, manifest: front.manifest };
}

/** A file that is a project of its own, with its own id, keys and passphrase. */
export async function sealProject(project: Project, passphrase: string): Promise<Blob> {
  checkPassphrase(passphrase);
  return writeProjectFile(project, (await newKeys(passphrase)).keys, newIdentity());
}
