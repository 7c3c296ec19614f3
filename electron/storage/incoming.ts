import type { Incoming } from '@shared/exchange/content';
import { fileKind } from '@shared/exchange/file-kind';
import { MAX_FILE } from '@shared/exchange/limit';
import { MAX_TEXT } from '@shared/notation/limit';
import { plainText } from '@shared/plain-text';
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
    if (length > MAX_FILE || (length > MAX_TEXT && fileKind(Buffer.concat(chunks, 8)) !== 'picture')) break;
  }
  return Buffer.concat(chunks);
}

/** Holds the last file that came in until the window asks to have it read. The window gets only a ticket. */
export class Inbox {
  #ticket = 0;
  #bytes: Uint8Array | undefined;

  hold(name: string, bytes: Uint8Array): Incoming {
    this.#bytes = bytes;
    const content = {
      ticket: ++this.#ticket,
      length: bytes.length,
      isPicture: fileKind(bytes) === 'picture',
    };
    return { name: plainText(name), content };
  }

  /** A pipe or a device is refused: a read that waits on one cannot be ended, even by quitting. */
  async open(path: string, signal?: AbortSignal): Promise<Result<Incoming>> {
    const name = plainText(basename(path));
    const refusal = (cause: string): Result<never> => fail(`Could not open “${name}”. ${capitalise(cause)}.`);
    try {
      const found = await stat(path);
      if (!found.isFile() && !found.isDirectory()) return refusal('it is not an ordinary file');
      return ok(this.hold(name, await bytesOf(createReadStream(path, { signal }))));
    } catch (error) {
      return refusal(diskProblem(error));
    }
  }

  take(ticket: number): Uint8Array {
    const bytes = this.#bytes;
    if (!bytes || ticket !== this.#ticket) throw new Error('Another file has been opened since.');
    this.#bytes = undefined;
    return bytes;
  }
}
