import { writeFile } from 'atomically';
import { Readable } from 'node:stream';

/** Replaces the file whole or not at all. */
export function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  // Given a string, the library calls write() once and misses the short write of a disk that fills up.
  return writeFile(path, Readable.from([data]), { timeout: 1000 });
}
