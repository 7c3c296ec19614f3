import { decodeText } from '../notation/decode';

const SIGNATURES = [
  [0x89, 0x50, 0x4e, 0x47],
  [0xff, 0xd8, 0xff],
];

/** What a file's start says it is. `picture` is a PNG or a JPEG, and `other` is neither that nor text to be read. */
export function fileKind(bytes: Uint8Array): 'picture' | 'text' | 'other' {
  if (SIGNATURES.some((start) => start.every((byte, at) => bytes[at] === byte))) return 'picture';
  return /\0|^%PDF-|^\s*(<\?xml[^>]*>\s*)?<svg\b/.test(decodeText(bytes.subarray(0, 8000)))
    ? 'other'
    : 'text';
}
