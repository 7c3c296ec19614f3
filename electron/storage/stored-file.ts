import { unwrap, type Unwrapped } from '@shared/stored/envelope';

import { decodeText } from '@shared/notation/decode';
import { writeFile } from 'atomically';
import { readFileSync, renameSync } from 'node:fs';
import { Readable } from 'node:stream';
import type * as v from 'valibot';

/** One stored value. */
export interface Entry<Value> {
  /** Its path in the folder, without the extension. */
  readonly name: string;
  /**
   * What the player is told it is, as the subject of a sentence. What can be rebuilt in a moment has no such name,
   * no spare copy and no notice.
   */
  readonly what?: string;
  readonly schema: v.GenericSchema<unknown, Value>;
}

export type Reading<Value> =
  Unwrapped<Value> | { readonly status: 'missing' } | { readonly status: 'unreadable' };

export function readStored<Value>(path: string, { name, schema }: Entry<Value>): Reading<Value> {
  const [kind] = name.split('/');
  try {
    return unwrap(decodeText(readFileSync(path)), schema, kind);
  } catch (error) {
    return { status: isMissing(error) ? 'missing' : 'unreadable' };
  }
}

/** Replaces the file whole or not at all. */
export function writeStored(path: string, text: string): Promise<void> {
  // Given a string, the library calls write() once and misses the short write of a disk that fills up.
  return writeFile(path, Readable.from([text]), { timeout: 1000 });
}

/** Whether this is what `writeStored` leaves behind when it is killed. */
export function isLeftOver(file: string): boolean {
  return /\.json[.\w]*\.tmp-\w+$/.test(file);
}

/** Frees the file's place, and keeps the file under a name that says why. */
export function moveAside(path: string, reason: string): void {
  renameSync(path, `${path}.${reason}-${Date.now()}`);
}

export function isMissing(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR';
}
