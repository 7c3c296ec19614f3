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
import { Source } from './source';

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
  const source = new Source(text);
  let title: string | undefined;
  let emptyRecords = 0;
  let total = 0;
  let lastSize = 0;
  while (!source.done) {
    const { rest } = source;
    const line = rest.trim();
    const empty = isEmptyRecord(rest);
    // Programs end with their count, and 10 or 14200 would pass for a list.
    const isCount = total > 0 && line.length !== lastSize && line === String(total);
    if (line === '' || empty || isCount) {
      source.nextLine();
    } else {
      const boards = isCaption(source) ? undefined : boardsAt(source, emptyRecords, title);
      if (!boards) title = passOver(source) ?? title;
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

/** Each reader knows its form by the first line, and otherwise leaves the source where it was. */
function boardsAt(source: Source, emptyRecords: number, title?: string): Iterable<ReadBoard> | undefined {
  return (
    readGrid(source, emptyRecords) ??
    readJson(source) ??
    readCsplib(source) ??
    readCsv(source) ??
    readOneLine(source, sizeInTitle(title)) ??
    readLabelled(source)
  );
}

/** Moves past a line that holds no board and returns its title. A damaged board is never passed over. */
function passOver(source: Source): string | undefined {
  const text = source.rest.trim();
  if (text.length > LONGEST_LINE)
    throw new Misread(source.line, 'This line is too long to be a board or a title.');
  const decoration = isDecoration(text);
  if (!decoration && !isProse(text) && !isCaption(source)) {
    if (hasGutter(text)) throw sideBySide(source.line);
    rejectStraySymbol(text, source.line);
    throw new Misread(source.line, `${quote(text)} is neither a board nor a title.`);
  }
  if (!decoration && hidesBoard(text)) {
    throw new Misread(
      source.line,
      `${quote(text)} may hold a board. Put a colon between the words and the board.`,
    );
  }
  source.nextLine();
  return decoration ? undefined : titleOf(text);
}

function noBoardIn(text: string): string {
  const source = new Source(text);
  source.take(/\s*/y);
  if (source.done) return 'There is no board here: the text is empty.';
  return new Misread(source.line, `No board was found in the text that starts ${quote(source.rest)}.`)
    .message;
}
