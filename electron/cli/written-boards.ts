import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { attemptFrom, freshAttempt } from '@shared/board/attempt';
import { attemptOf, seek } from '@shared/game/game';
import { isGameFile, parseGameFile } from '@shared/game/game-file';
import { decodeText } from '@shared/notation/decode';
import { MAX_TEXT, TOO_MUCH_TEXT } from '@shared/notation/limit';
import { Misread } from '@shared/notation/misread';
import { eachBoard, readBoards } from '@shared/notation/read';
import { parseId } from '@shared/puzzle/id';
import { BadInput, orBadInput } from './bad-input';
import { boardOf, type Board, type Boards } from './board';

/** The boards of a puzzle ID, a file or standard input. The whole text is checked before any is handed over. */
export async function loadWrittenBoards(argument: string): Promise<Boards> {
  if (/^\s*qs-[^./\\]*$/i.test(argument)) {
    return { total: 1, boards: [boardOf(freshAttempt(orBadInput(parseId(argument))))] };
  }
  const refuse = (cause: string): BadInput =>
    new BadInput(argument === '-' ? cause : `${argument}: ${cause}`);
  const bytes = await (argument === '-' ? readUpToLimit(process.stdin) : readFile(argument));
  if (!bytes) throw refuse(TOO_MUCH_TEXT);

  const text = decodeText(bytes);
  if (isGameFile(text)) {
    const game = parseGameFile(text);
    if (!game.ok) throw refuse(game.error);
    // Crosses are the player's notes, and no command can show them.
    return { total: 1, boards: [boardOf({ ...attemptOf(seek(game.value)), crosses: [] })] };
  }
  const read = readBoards(text, ({ line, ambiguity }) => {
    if (ambiguity) throw new Misread(line, ambiguity);
    return false;
  });
  if (!read.ok) throw refuse(read.error);
  return { total: read.value.total, boards: boardsIn(text) };
}

function* boardsIn(text: string): Generator<Board> {
  for (const { readings, form, title, line } of eachBoard(text)) {
    // A puzzle ID's queens are given. Those of any other form are the player's own.
    yield { ...boardOf((form === 'id' ? freshAttempt : attemptFrom)(readings[0].position)), title, line };
  }
}

async function readFile(path: string): Promise<Uint8Array | undefined> {
  try {
    return (await stat(path)).size > MAX_TEXT ? undefined : await readUpToLimit(createReadStream(path));
  } catch (thrown) {
    const { code, message } = thrown as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new BadInput(`"${path}" is not a size, a file or a puzzle ID.`);
    throw new BadInput(
      code === 'EISDIR' ? `"${path}" is a folder.` : `"${path}" could not be read (${message}).`,
    );
  }
}

/** Gives up as soon as the limit is passed: a pipe may never end. */
async function readUpToLimit(stream: AsyncIterable<Buffer>): Promise<Uint8Array | undefined> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > MAX_TEXT) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
