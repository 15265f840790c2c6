import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** UTF-8 or Windows-1252, or UTF-16 where a byte-order mark says so. The mark is not kept. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(
    bytes,
    chardet.detect(bytes, { includeEncodings: ['utf-8', 'cp1252'], maxBytes: bytes.length || 1 })
      .encoding ?? undefined,
  );
}
