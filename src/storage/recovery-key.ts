import { randomBytes } from './bytes.ts';

/** 140 random bits in Crockford's base 32, which has no letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 28;

/** Such as `7K2M-9XQD-…`, in seven groups of four. */
export function newRecoveryKey(): string {
  const signs = Array.from(randomBytes(LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]);
  return signs.join('').match(/.{4}/g)!.join('-');
}

/** The key as copied by hand, in one spelling; null if the text cannot be a recovery key. */
export function readRecoveryKey(typed: string): string | null {
  const signs = typed
    .toUpperCase()
    .replaceAll(/[\s\p{Pd}]/gu, '')
    .replaceAll('O', '0')
    .replaceAll(/[IL]/g, '1');
  return new RegExp(`^[${ALPHABET}]{${LENGTH}}$`).test(signs) ? signs : null;
}
