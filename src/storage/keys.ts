/**
 * The passphrase and the recovery key each wrap a random project key, which wraps the random data key.
 * A purge can so change the data key without asking for either.
 */
import * as v from 'valibot';
import { Refusal } from '../refusal.ts';
import { fromBase64, randomBytes, toBase64, type Bytes } from './bytes.ts';
import { importKey, KEY_BYTES, seal, unseal } from './cipher.ts';
import { newRecoveryKey, readRecoveryKey } from './recovery-key.ts';

const PASSPHRASE_ROUNDS = 2_000_000;
/** A recovery key is too long to guess, so it needs no stretching. */
const RECOVERY_ROUNDS = 1;
/** A file that asked for more would hold the worker for minutes. */
const MOST_ROUNDS = 50_000_000;
const SALT_BYTES = 16;

const base64 = v.pipe(v.string(), v.base64());

const lockSchema = v.object({
  salt: base64,
  rounds: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_ROUNDS)),
  projectKey: base64,
});

export const headerSchema = v.object({
  passphrase: lockSchema,
  recovery: lockSchema,
  dataKey: base64,
});

type Lock = v.InferOutput<typeof lockSchema>;
type Header = v.InferOutput<typeof headerSchema>;

export interface Keys {
  header: Header;
  project: CryptoKey;
  data: CryptoKey;
}

/** PBKDF2-SHA-256. A passphrase is the same however a keyboard composes its letters. */
async function stretch(secret: string, salt: Bytes, iterations: number): Promise<CryptoKey> {
  const typed = new TextEncoder().encode(secret.trim().normalize('NFKC'));
  const material = await crypto.subtle.importKey('raw', typed, 'PBKDF2', false, ['deriveBits']);
  const method = { name: 'PBKDF2', hash: 'SHA-256', salt, iterations };
  return importKey(new Uint8Array(await crypto.subtle.deriveBits(method, material, KEY_BYTES * 8)));
}

async function newLock(projectKey: Bytes, secret: string, rounds: number): Promise<Lock> {
  const salt = randomBytes(SALT_BYTES);
  const wrapped = await seal(await stretch(secret, salt, rounds), projectKey);
  return { salt: toBase64(salt), rounds, projectKey: toBase64(wrapped) };
}

async function unwrap(key: CryptoKey, wrapped: string): Promise<CryptoKey | null> {
  const raw = await unseal(key, fromBase64(wrapped));
  return raw && importKey(raw);
}

async function openLock({ salt, rounds, projectKey }: Lock, secret: string) {
  return unwrap(await stretch(secret, fromBase64(salt), rounds), projectKey);
}

export async function withNewDataKey(keys: {
  header: Omit<Header, 'dataKey'>;
  project: CryptoKey;
}): Promise<Keys> {
  const raw = randomBytes(KEY_BYTES);
  const header = { ...keys.header, dataKey: toBase64(await seal(keys.project, raw)) };
  return { header, project: keys.project, data: await importKey(raw) };
}

export async function newKeys(
  passphrase: string,
  rounds = PASSPHRASE_ROUNDS,
): Promise<{ keys: Keys; recoveryKey: string }> {
  const raw = randomBytes(KEY_BYTES);
  const recoveryKey = newRecoveryKey();
  const header = {
    passphrase: await newLock(raw, passphrase, rounds),
    recovery: await newLock(raw, readRecoveryKey(recoveryKey)!, RECOVERY_ROUNDS),
  };
  return { keys: await withNewDataKey({ header, project: await importKey(raw) }), recoveryKey };
}

/** `secret` is the passphrase or the recovery key. */
export async function unlockKeys(header: Header, secret: string): Promise<Keys> {
  const recoveryKey = readRecoveryKey(secret);
  const recovered = recoveryKey && (await openLock(header.recovery, recoveryKey));
  const project = recovered || (await openLock(header.passphrase, secret));
  const data = project && (await unwrap(project, header.dataKey));
  if (project && data) return { header, project, data };
  throw new Refusal(
    recoveryKey
      ? 'That recovery key is wrong. Check each character, and that it is the latest key of this project.'
      : 'That passphrase is wrong. Nothing is lost: check Caps Lock and try again, or use the recovery key.',
  );
}
