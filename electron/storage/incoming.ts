import type { Incoming } from '@shared/exchange/content';
import { MAX_TEXT } from '@shared/notation/limit';
import { plainText } from '@shared/notation/plain-text';
import { fail, ok, type Result } from '@shared/result';
import { capitalise } from '@shared/words';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { diskProblem } from './disk-problem';

/** Stops as soon as there is enough to have it refused as too long: a pipe may never end. */
export async function bytesOf(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_TEXT) break;
  }
  return Buffer.concat(chunks);
}

/** A file for the app. A pipe or a device is refused: a read that waits on one cannot be ended, even by quitting. */
export async function readIncoming(path: string, signal?: AbortSignal): Promise<Result<Incoming>> {
  const name = plainText(basename(path));
  const refusal = (cause: string): Result<never> => fail(`Could not open “${name}”. ${capitalise(cause)}.`);
  try {
    const found = await stat(path);
    if (!found.isFile() && !found.isDirectory()) return refusal('it is not an ordinary file');
    return ok({ name, content: await bytesOf(createReadStream(path, { signal })) });
  } catch (error) {
    return refusal(diskProblem(error));
  }
}
