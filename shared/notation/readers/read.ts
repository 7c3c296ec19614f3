import { fail, ok, type Result } from '../../result';
import { MAX_TEXT, TOO_MUCH_TEXT } from '../limit';
import type { ReadBoard } from '../reading';
import { readChessSquares } from './algebraic';
import { readBracketed } from './bracketed';
import { readCsplib } from './csplib';
import { readFen } from './fen';
import { readColumnLabels, readGrid } from './grid';
import { readIds } from './id';
import { labelsOf } from './label';
import { readLetters } from './letters';
import { Line } from './line';
import { readList } from './list';
import { Misread, quote } from './misread';
import { readPairLines, readPairs } from './pairs';
import { Scan, type Reader } from './scan';
import { readTable } from './table';
import { isPrompt, passOver } from './words';

// Where two forms could take the same text, the one that asks more of it comes first.

/** Forms of several lines, any one of which could pass for a list: `2 4`, `0 1 2 3`, `0 1 0 0`. */
const BLOCKS: readonly Reader[] = [
  readPairLines,
  readLetters,
  readColumnLabels,
  readGrid,
  readTable,
  readCsplib,
];

/** Forms that start and end on one line, or with their brackets. These may follow a label. */
const INLINE: readonly Reader[] = [readFen, readChessSquares, readPairs, readList, readBracketed];

/**
 * Reads a text in any mix of forms, and hands each board to `take` as it is found: 16 MB can spell out
 * millions. Gives their number, which is at least 1. `take` may refuse a board by throwing a `Misread`.
 */
export function readBoards(text: string, take: (board: ReadBoard) => void): Result<number> {
  if (text.length > MAX_TEXT) return fail(TOO_MUCH_TEXT);
  let total = 0;
  const scan = new Scan((board) => {
    total++;
    take(board);
  });
  try {
    for (let line: Line | undefined = Line.first(text); line; line = line.next) {
      const above = line.isGap ? scan.above : line.text;
      if (line.text.trim() !== '') line = readFrom(line, scan);
      scan.emptyRecords = line.isEmptyRecord ? scan.emptyRecords + 1 : 0;
      scan.above = above;
    }
    scan.settle();
  } catch (thrown) {
    if (thrown instanceof Misread) return fail(thrown.message);
    throw thrown;
  }
  return total > 0 ? ok(total) : fail(noBoardIn(text));
}

function readFrom(line: Line, scan: Scan): Line {
  const board = isPrompt(line)
    ? undefined
    : (readAny(BLOCKS, line, scan) ?? readAny(INLINE, line, scan) ?? readLabelled(line, scan));
  return board ?? readIds(line, scan) ?? passOver(line, scan);
}

function readAny(readers: readonly Reader[], line: Line, scan: Scan): Line | undefined {
  for (const read of readers) {
    const last = read(line, scan);
    if (last) return last;
  }
  return undefined;
}

function readLabelled(line: Line, scan: Scan): Line | undefined {
  for (const label of labelsOf(line.text)) {
    scan.label = label.trim();
    const last = readAny(INLINE, line.from(label.length), scan);
    scan.label = undefined;
    if (last) return last;
  }
  return undefined;
}

function noBoardIn(text: string): string {
  const cursor = Line.first(text).cursor();
  cursor.take(/\s*/y);
  if (cursor.done) return 'There is no board here: the text is empty.';
  const { number, text: start } = Line.at(cursor);
  return new Misread(number, `No board was found in the text that starts ${quote(start)}.`).message;
}
