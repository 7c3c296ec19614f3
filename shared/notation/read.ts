import { fail, ok, type Result } from '../result';
import { MAX_TEXT, TOO_MUCH_TEXT } from './limit';
import { Misread, quote, sideBySide } from './misread';
import { readCsplib } from './readers/csplib';
import { readCsv } from './readers/csv';
import { hasGutter, isEmptyRecord, LONGEST_LINE } from './readers/fields';
import { readGrid } from './readers/grid';
import { rejectStraySymbol } from './readers/grid-row';
import { readJson } from './readers/json';
import { readLabelled, readOneLine } from './readers/one-line';
import { hidesBoard, isCaption, isDecoration, isProse, sizeInTitle, titleOf } from './readers/title';
import type { ReadBoard } from './reading';
import { TextCursor } from './text-cursor';

export interface ReadBoards {
  /** How many boards the whole text holds: at least one. */
  readonly total: number;
  readonly boards: readonly ReadBoard[];
}

/**
 * Reads a text in any mix of forms. All of it is checked and counted, but only the boards that `keep` picks
 * are held: 16 MB can spell out millions.
 */
export function readBoards(
  text: string,
  keep: (board: ReadBoard, index: number) => boolean = () => true,
): Result<ReadBoards> {
  if (text.length > MAX_TEXT) return fail(TOO_MUCH_TEXT);
  const boards: ReadBoard[] = [];
  let total = 0;
  try {
    for (const board of eachBoard(text)) if (keep(board, total++)) boards.push(board);
  } catch (thrown) {
    if (thrown instanceof Misread) return fail(thrown.message);
    throw thrown;
  }
  return total > 0 ? ok({ total, boards }) : fail(noBoardIn(text));
}

/** The boards one at a time, for a text that `readBoards` has accepted. Any other throws a `Misread`. */
export function* eachBoard(text: string): Generator<ReadBoard> {
  const cursor = new TextCursor(text);
  let title: string | undefined;
  let emptyRecords = 0;
  let total = 0;
  let lastSize = 0;
  while (!cursor.done) {
    const { rest } = cursor;
    const line = rest.trim();
    const empty = isEmptyRecord(rest);
    // Programs end with their count, and 10 or 14200 would pass for a list.
    const isCount = total > 0 && line.length !== lastSize && line === String(total);
    if (line === '' || empty || isCount) {
      cursor.nextLine();
    } else {
      const boards = isCaption(cursor) ? undefined : boardsAt(cursor, emptyRecords, title);
      if (!boards) title = passOver(cursor) ?? title;
      for (const board of boards ?? []) {
        yield title === undefined || board.title !== undefined ? board : { ...board, title };
        title = undefined;
        lastSize = board.readings[0].position.size;
        total++;
      }
    }
    emptyRecords = empty ? emptyRecords + 1 : 0;
  }
}

/** Each reader knows its form by the first line, and otherwise leaves the cursor where it was. */
function boardsAt(cursor: TextCursor, emptyRecords: number, title?: string): Iterable<ReadBoard> | undefined {
  return (
    readGrid(cursor, emptyRecords) ??
    readJson(cursor) ??
    readCsplib(cursor) ??
    readCsv(cursor) ??
    readOneLine(cursor, sizeInTitle(title)) ??
    readLabelled(cursor)
  );
}

/** Moves past a line that holds no board and returns its title. A damaged board is never passed over. */
function passOver(cursor: TextCursor): string | undefined {
  const text = cursor.rest.trim();
  if (text.length > LONGEST_LINE)
    throw new Misread(cursor.line, 'This line is too long to be a board or a title.');
  const decoration = isDecoration(text);
  if (!decoration && !isProse(text) && !isCaption(cursor)) {
    if (hasGutter(text)) throw sideBySide(cursor.line);
    rejectStraySymbol(text, cursor.line);
    throw new Misread(cursor.line, `${quote(text)} is neither a board nor a title.`);
  }
  if (!decoration && hidesBoard(text)) {
    throw new Misread(
      cursor.line,
      `${quote(text)} may hold a board. Put a colon between the words and the board.`,
    );
  }
  cursor.nextLine();
  return decoration ? undefined : titleOf(text);
}

function noBoardIn(text: string): string {
  const cursor = new TextCursor(text);
  cursor.take(/\s*/y);
  if (cursor.done) return 'There is no board here: the text is empty.';
  return new Misread(cursor.line, `No board was found in the text that starts ${quote(cursor.rest)}.`)
    .message;
}
