/** AES-256-GCM with a random 96-bit nonce. Sealed bytes are the nonce, the ciphertext and the tag. */
import { joinBytes, randomBytes, type Bytes } from './bytes.ts';

export const KEY_BYTES = 32;
export const NONCE_BYTES = 12;
export const NOTHING: Bytes = new Uint8Array();

/** The key cannot be read back. */
export function importKey(raw: Bytes): Promise<CryptoKey> {
  return crypto.subtle.importKey('raw', raw, 'AES-GCM', false, ['encrypt', 'decrypt']);
}

/** The nonce and the rest, for a caller that need not copy them together. `bound` is authenticated with the content, but not included. */
export async function sealInParts(key: CryptoKey, content: Bytes, bound: Bytes): Promise<Bytes[]> {
  const iv = randomBytes(NONCE_BYTES);
  const method = { name: 'AES-GCM', iv, additionalData: bound };
  return [iv, new Uint8Array(await crypto.subtle.encrypt(method, key, content))];
}

export async function seal(key: CryptoKey, content: Bytes, bound = NOTHING): Promise<Bytes> {
  return joinBytes(await sealInParts(key, content, bound));
}

/** Null when the key is wrong or anything was altered. */
export async function unseal(
  key: CryptoKey,
  sealed: Bytes,
  bound = NOTHING,
): Promise<Bytes | null> {
  const method = { name: 'AES-GCM', iv: sealed.subarray(0, NONCE_BYTES), additionalData: bound };
  try {
    return new Uint8Array(await crypto.subtle.decrypt(method, key, sealed.subarray(NONCE_BYTES)));
  } catch (error) {
    if (error instanceof Error && error.name === 'OperationError') return null;
    throw error;
  }
}
