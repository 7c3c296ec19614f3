import { daySchema, gameIdSchema, savedGameSchema, type SavedGame } from '@shared/play/saved-game';
import { summarySchema } from '@shared/library/summary';
import { plainText } from '@shared/plain-text';
import { unwrap, wrap } from '@shared/stored/envelope';
import { preferencesSchema } from '@shared/stored/preferences';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import * as v from 'valibot';
import { finishedSchema, stoppedSchema } from '../gallery/counts';
import { diskProblem } from '../storage/disk-problem';

// A backup is gzipped lines: a name, a tab, and what a stored file of that name would hold. Gzip's checksum finds damage.

/** Unpacked. It is room for about 50,000 games. */
const MOST_MEGABYTES = 256;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
const TOO_LARGE = `it is larger than the limit, ${MOST_MEGABYTES} MB unpacked`;
const NOT_A_BACKUP = 'it is not a Queenside backup';
const DAMAGED = 'it is damaged or incomplete';
const NEWER = 'it is from a newer Queenside, so update first';

/** All but the games, by the name that each has in the file. The first marks a file as a backup. */
const PARTS = {
  'queenside-backup': daySchema,
  preferences: preferencesSchema,
  counts: v.array(finishedSchema),
  'stopped-counts': v.array(stoppedSchema),
  /** Wins whose games' files have gone. */
  records: v.record(gameIdSchema, summarySchema),
};

export type Backup = { [Name in keyof typeof PARTS]: v.InferOutput<(typeof PARTS)[Name]> } & {
  games: SavedGame[];
};

export async function packBackup({ games, ...parts }: Backup): Promise<Uint8Array> {
  const lines = Object.entries(parts).map(([name, data]) => Buffer.from(`${name}\t${wrap(data)}\n`));
  for (const game of games) {
    lines.push(Buffer.from(`games\t${wrap(game)}\n`));
    await nextTurn();
  }
  const text = Buffer.concat(lines);
  if (text.length > MOST_BYTES) throw new Error(TOO_LARGE);
  return promisify(gzip)(text);
}

/** Reads and checks all of it, so that a bad file is refused before anything changes. */
export async function readBackup(path: string, signal: AbortSignal): Promise<Backup> {
  try {
    const file = await stat(path);
    if (!file.isFile()) throw new Error('it is not an ordinary file');
    if (file.size > MOST_BYTES) throw new Error(TOO_LARGE);
    return await parseBackup(await unpack(await readFile(path, { signal })), signal);
  } catch (cause) {
    throw new Error(
      `Could not restore “${plainText(basename(path))}”: ${diskProblem(cause)}. Nothing has changed.`,
      { cause },
    );
  }
}

async function unpack(bytes: Buffer): Promise<string> {
  if (bytes.toString('hex', 0, 2) !== '1f8b') throw new Error(NOT_A_BACKUP);
  const text = await promisify(gunzip)(bytes, { maxOutputLength: MOST_BYTES }).catch((error: unknown) => {
    throw new Error(error instanceof RangeError ? TOO_LARGE : DAMAGED);
  });
  return text.toString();
}

async function parseBackup(text: string, signal: AbortSignal): Promise<Backup> {
  if (!text.startsWith('queenside-backup\t')) throw new Error(NOT_A_BACKUP);
  const [games, parts] = [[] as unknown[], new Map<string, unknown>()];
  const schemas = new Map<string, v.GenericSchema>(Object.entries({ ...PARTS, games: savedGameSchema }));
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    const [name] = line.split('\t', 1);
    const part = unwrap(line.slice(name.length + 1), schemas.get(name) ?? v.never(), name);
    if (part.status !== 'read') throw new Error(part.status === 'newer' ? NEWER : DAMAGED);
    if (name === 'games') games.push(part.value);
    else parts.set(name, part.value);
    await nextTurn(undefined, { signal });
  }
  if (parts.size < Object.keys(PARTS).length) throw new Error(DAMAGED);
  return { ...Object.fromEntries(parts), games } as Backup;
}
