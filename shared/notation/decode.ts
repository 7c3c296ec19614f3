import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text: UTF-8, or UTF-16 where a byte-order mark says so. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}
