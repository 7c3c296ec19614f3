import { createReadStream } from 'node:fs';
import { freshAttempt } from '@shared/board/attempt';
import type { Kind } from '@shared/board/rules';
import { onLine, UNREADABLE } from '@shared/exchange/unreadable';
import { attemptOf, seek } from '@shared/play/game';
import { entryOf, type ListEntry } from '@shared/gallery/marking';
import { ambiguityWords, type ReadingName } from '@shared/notation/ambiguity';
import { eachBoard, type BoardList } from '@shared/notation/board-list';
import { asKind, attemptOfReading, chosenReading, type ReadBoard } from '@shared/notation/reading';
import { unreadSentences } from '@shared/notation/unread';
import { parseId } from '@shared/id/id';
import { inWords } from '@shared/result';
import { listOf } from '@shared/words';
import { diskProblem } from '../../storage/disk-problem';
import { bytesOf } from '../../storage/incoming';
import { takeInContent } from '../../workers/jobs/take-in';
import { BadInput, orBadInput } from '../bad-input';
import { boardOfKind, onlyBoard, type Board, type Boards } from './loaded';
import { complain } from '../output';

const MOST_LINES_NAMED = 10;

/**
 * The boards of a puzzle ID, a file or standard input. The whole text is checked before any is handed over,
 * and the lines that it left unread go to standard error.
 */
export async function loadWrittenBoards(
  argument: string,
  kind: Kind | undefined,
  chosen: readonly ReadingName[],
  expectsSlips: boolean,
): Promise<Boards> {
  if (/^\s*qs-[^./\\]*$/i.test(argument)) return onlyBoard(freshAttempt(orBadInput(parseId(argument))), kind);

  const refusal = (cause: string): BadInput =>
    new BadInput(argument === '-' ? cause : `${argument}: ${cause}`);

  /** Leaves a board one reading, which must suit the kind that was asked for. */
  function withOneReading(board: ReadBoard): ReadBoard | undefined {
    if (expectsSlips && 'fault' in (entryOf(board, chosen) ?? {})) return board;
    const reading = chosenReading(board, chosen);
    if (!reading && board.ambiguity) {
      const { cause } = ambiguityWords(board.ambiguity);
      const options = board.readings.map(({ choice }) => `--reading ${String(choice)}`);
      throw refusal(onLine(board.line, `${cause} Choose with ${listOf(options, 'or')}.`));
    }
    if (!reading) return undefined;
    const suited = kind && asKind(reading.position, kind);
    if (suited && !suited.ok) throw refusal(onLine(board.line, suited.error));
    return reading.choice
      ? { ...board, ambiguity: undefined, readings: [{ ...reading, choice: undefined }] }
      : board;
  }

  const taken = await takeInContent(await bytesAt(argument), withOneReading, expectsSlips);
  if ('unreadable' in taken) throw refusal(inWords(UNREADABLE, taken.unreadable));
  if ('game' in taken) return onlyBoard(attemptOf(seek(taken.game)), kind);
  if ('picture' in taken) {
    const { reportPicture } = await import('./pictured');
    reportPicture(boardOfKind(taken.picture.attempt, kind).attempt);
    return onlyBoard(taken.picture.attempt, kind);
  }
  const { total, unread } = taken.boards;
  for (const sentence of unreadSentences(unread, MOST_LINES_NAMED, ['headers', 'skipped']))
    complain(sentence);
  return {
    total,
    unread,
    boards: boardsIn(taken.boards, kind),
    entries: () => entriesIn(taken.boards, kind),
  };
}

function* boardsIn(list: BoardList, kind: Kind | undefined): Generator<Board> {
  for (const { readings, title, line } of eachBoard(list))
    yield { ...boardOfKind(attemptOfReading(readings[0]), kind), title, line };
}

function* entriesIn(list: BoardList, kind: Kind | undefined): Generator<ListEntry> {
  for (const board of eachBoard(list)) {
    const entry = entryOf(board, []);
    if (entry) yield !kind || 'fault' in entry ? entry : orBadInput(asKind(entry, kind));
  }
}

/** The path may be a pipe, such as a shell's `<(…)`. */
async function bytesAt(path: string): Promise<Uint8Array> {
  try {
    return await bytesOf(path === '-' ? process.stdin : createReadStream(path));
  } catch (thrown) {
    const missing = (thrown as NodeJS.ErrnoException).code === 'ENOENT';
    const cause = missing
      ? 'is not a size, a file or a puzzle ID'
      : `could not be read: ${diskProblem(thrown)}`;
    throw new BadInput(`"${path}" ${cause}.`);
  }
}
