import { createReadStream } from 'node:fs';
import { freshAttempt } from '@shared/board/attempt';
import type { Kind } from '@shared/board/rules';
import { fileKind } from '@shared/exchange/file-kind';
import { takeIn } from '@shared/exchange/take-in';
import { attemptOf, seek } from '@shared/play/game';
import { entryOf, type ListEntry } from '@shared/gallery/marking';
import { eachBoard, type BoardList } from '@shared/notation/board-list';
import { Misread } from '@shared/notation/readers/misread';
import {
  asKind,
  attemptOfReading,
  chosenReading,
  type ReadBoard,
  type ReadingName,
} from '@shared/notation/reading';
import { unreadSentences } from '@shared/notation/unread';
import { parseId } from '@shared/id/id';
import type { Result } from '@shared/result';
import { listOf } from '@shared/words';
import { diskProblem } from '../storage/disk-problem';
import { bytesOf } from '../storage/incoming';
import { BadInput, orBadInput } from './bad-input';
import { boardOfKind, onlyBoard, type Board, type Boards } from './loaded-boards';
import { complain } from './output';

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

  const orRefusal = <Value>(result: Result<Value>): Value => {
    if (result.ok) return result.value;
    throw new BadInput(argument === '-' ? result.error : `${argument}: ${result.error}`);
  };
  const bytes = await bytesAt(argument);
  if (fileKind(bytes) !== 'text') {
    const { reportPicture, takePicture } = await import('./pictured-board');
    const { attempt } = orRefusal(await takePicture(bytes));
    reportPicture(boardOfKind(attempt, kind).attempt);
    return onlyBoard(attempt, kind);
  }
  const isSlip = (board: ReadBoard): boolean => expectsSlips && 'fault' in (entryOf(board, chosen) ?? {});
  const settled = (board: ReadBoard): ReadBoard | undefined =>
    isSlip(board) ? board : settle(board, kind, chosen);
  const taken = orRefusal(takeIn(bytes, settled, expectsSlips));
  if ('game' in taken) return onlyBoard(attemptOf(seek(taken.game)), kind);
  const list = orRefusal(taken.boards);
  const { total, unread } = list;
  for (const sentence of unreadSentences(unread, MOST_LINES_NAMED, ['headers', 'skipped']))
    complain(sentence);
  return { total, unread, boards: boardsIn(list, kind), entries: () => entriesIn(list, kind) };
}

/** Leaves a board one reading, which must suit the kind that was asked for. */
function settle(
  board: ReadBoard,
  kind: Kind | undefined,
  chosen: readonly ReadingName[],
): ReadBoard | undefined {
  const reading = chosenReading(board, chosen);
  if (!reading && board.ambiguity) {
    const options = board.readings.flatMap(({ choice }) => (choice ? `--reading ${choice.name}` : []));
    throw new Misread(`${board.ambiguity} Choose with ${listOf(options, 'or')}.`, board.line);
  }
  if (!reading) return undefined;
  const refusal = kind && asKind(reading.position, kind);
  if (refusal && !refusal.ok) throw new Misread(refusal.error, board.line);
  return reading.choice
    ? { ...board, ambiguity: undefined, readings: [{ ...reading, choice: undefined }] }
    : board;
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
