import { createReadStream } from 'node:fs';
import { freshAttempt, positionOf, type Attempt } from '@shared/board/attempt';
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
import { unreadSentences, type UnreadLines } from '@shared/notation/unread';
import { parseId } from '@shared/id/id';
import type { Result } from '@shared/result';
import { listOf } from '@shared/words';
import { diskProblem } from '../storage/disk-problem';
import { bytesOf } from '../storage/incoming';
import { BadInput, orBadInput } from './bad-input';
import { complain } from './output';

interface WrittenBoard {
  readonly attempt: Attempt;
  readonly title?: string;
  readonly line?: number;
}

interface WrittenBoards {
  readonly total: number;
  readonly boards: Iterable<WrittenBoard>;
  readonly entries: () => Iterable<ListEntry>;
  readonly unread?: UnreadLines;
}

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
): Promise<WrittenBoards> {
  const only = ({ puzzle, queens }: Attempt): WrittenBoards => {
    // Crosses are the player's notes, and no command can show them.
    const attempt = { puzzle: orBadInput(asKind(puzzle, kind)), queens, crosses: [] };
    return { total: 1, boards: [{ attempt }], entries: () => [positionOf(attempt)] };
  };
  if (/^\s*qs-[^./\\]*$/i.test(argument)) return only(freshAttempt(orBadInput(parseId(argument))));

  const orRefusal = <Value>(result: Result<Value>): Value => {
    if (result.ok) return result.value;
    throw new BadInput(argument === '-' ? result.error : `${argument}: ${result.error}`);
  };
  const bytes = await bytesAt(argument);
  if (fileKind(bytes) !== 'text') {
    const { reportPicture, takePicture } = await import('./pictured-board');
    const { attempt } = orRefusal(await takePicture(bytes));
    reportPicture({ ...attempt, puzzle: orBadInput(asKind(attempt.puzzle, kind)) });
    return only(attempt);
  }
  const isSlip = (board: ReadBoard): boolean => expectsSlips && 'fault' in (entryOf(board, chosen) ?? {});
  const settled = (board: ReadBoard): ReadBoard | undefined =>
    isSlip(board) ? board : settle(board, kind, chosen);
  const taken = orRefusal(takeIn(bytes, settled, expectsSlips));
  if ('game' in taken) return only(attemptOf(seek(taken.game)));
  const list = orRefusal(taken.boards);
  const { total, unread } = list;
  for (const sentence of unreadSentences(unread, MOST_LINES_NAMED, ['headers', 'skipped']))
    complain(sentence);
  return { total, unread, boards: boardsIn(list), entries: () => entriesIn(list) };
}

/** Leaves a board one reading, of the kind that was asked for. */
function settle(
  board: ReadBoard,
  kind: Kind | undefined,
  chosen: readonly ReadingName[],
): ReadBoard | undefined {
  const { form, line, title, readings, ambiguity } = board;
  const reading = chosenReading(board, chosen);
  if (reading && !reading.choice && !kind) return board;
  if (!reading && !ambiguity) return undefined;
  if (!reading) {
    const options = readings.flatMap(({ choice }) => (choice ? `--reading ${choice.name}` : []));
    throw new Misread(`${String(ambiguity)} Choose with ${listOf(options, 'or')}.`);
  }
  const position = asKind(reading.position, kind);
  if (!position.ok) throw new Misread(position.error);
  return { form, line, title, readings: [{ position: position.value, given: reading.given }] };
}

function* boardsIn(list: BoardList): Generator<WrittenBoard> {
  for (const { readings, title, line } of eachBoard(list))
    yield { attempt: attemptOfReading(readings[0]), title, line };
}

function* entriesIn(list: BoardList): Generator<ListEntry> {
  for (const board of eachBoard(list)) {
    const entry = entryOf(board, []);
    if (entry) yield entry;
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
