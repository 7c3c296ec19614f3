import { isGameFile, parseGameFile } from '@shared/game/game-file';
import { decodeText } from '@shared/notation/decode';
import { MAX_TEXT, TOO_MUCH_TEXT } from '@shared/notation/limit';
import { plainText } from '@shared/notation/plain-text';
import type { Incoming } from '@shared/requests/files';
import { fail, ok, type Result } from '@shared/result';
import { capitalise } from '@shared/words';
import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { diskProblem } from './disk-problem';

function cannotOpen(name: string, cause: string): Result<never> {
  return fail(`Could not open “${plainText(name)}”. ${cause}`);
}

export function incomingFrom(name: string, bytes: Uint8Array): Result<Incoming> {
  if (bytes.length > MAX_TEXT) return cannotOpen(name, TOO_MUCH_TEXT);
  const text = decodeText(bytes);
  if (!isGameFile(text)) return ok({ name: plainText(name), text });
  const game = parseGameFile(text);
  return game.ok ? ok({ game: game.value }) : cannotOpen(name, game.error);
}

export async function readIncoming(path: string): Promise<Result<Incoming>> {
  try {
    // One byte past the limit is enough to refuse the file.
    return incomingFrom(basename(path), await buffer(createReadStream(path, { end: MAX_TEXT })));
  } catch (error) {
    return cannotOpen(basename(path), `${capitalise(diskProblem(error))}.`);
  }
}
