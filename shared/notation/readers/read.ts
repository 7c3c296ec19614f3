import { fail, ok, type Result } from '../../result';
import { groupDigits } from '../../words';
import { MAX_TEXT, TOO_MUCH_TEXT } from '../limit';
import type { ReadBoard } from '../reading';
import { chessSquaresOn } from './algebraic';
import { readBracketed } from './bracketed';
import { readCsplib } from './csplib';
import { fenOn } from './fen';
import { readGrid } from './grid';
import { readIds } from './id';
import { labelsOf } from './label';
import { Line } from './line';
import { listOn } from './list';
import { Misread, quote } from './misread';
import { pairsOn, readPairLines } from './pairs';
import { Scan } from './scan';
import { readTable } from './table';
import { isPrompt, passOver, rejectSlip } from './words';

/** What editors, terminals, word processors, R and NumPy slip into a text, and what was meant. */
const RESPELLINGS: readonly [RegExp, string][] = [
  [/\r\n?/g, '\n'],
  // eslint-disable-next-line no-control-regex -- A terminal's colours start with Escape.
  [/\u200b|\ufe0e|\ufe0f|\ufeff|\u001b\[[\d;]*m/g, ''],
  [/[“”]/g, '"'],
  [/[‘’]/g, "'"],
  [/[−–]/g, '-'],
  [/…/g, '...'],
  [/^ *\[(\d+),\] |\[,(\d+)\]/gm, '$1$2 '],
  [/\b(?:np|numpy)\.(?:\w{3,9}\(([^()[\]\n]{1,40})\)|(True|False)_)/g, '$1$2'],
];

/**
 * Reads a text in any mix of forms, and hands each board to `take` as it is found: 16 MB can spell out
 * millions. Gives their number, which is at least 1. `take` may refuse a board by throwing a `Misread`.
 */
export function readBoards(written: string, take: (board: ReadBoard) => void): Result<number> {
  if (written.length > MAX_TEXT) return fail(TOO_MUCH_TEXT);
  const text = RESPELLINGS.reduce((soFar, [from, to]) => soFar.replace(from, to), written);
  if (text.trim() === '') return fail('There is no board here: the text is empty.');
  const scan = new Scan(take);
  try {
    for (let line: Line | undefined = new Line({ text, at: 0, line: 1 }); line; line = line.next) {
      if (line.text.trim() !== '' && !line.isEmptyRecord && !isPrompt(line)) line = readFrom(line, scan);
    }
    scan.settle();
    if (scan.total > 0) return ok(scan.total);
    const first = new Line({ text, at: 0, line: 1 }).cursor();
    first.take(/\s*/y);
    throw new Misread(
      `No board was found in the text that starts ${quote(new Line(first).text)}.`,
      first.line,
    );
  } catch (thrown) {
    if (!(thrown instanceof Misread)) throw thrown;
    return fail(`Line ${groupDigits(thrown.line ?? scan.line)}: ${thrown.message}`);
  }
}

/**
 * Each reader returns the last line that it took, or nothing for another form's text, and throws a `Misread`
 * for its own form gone wrong. Lines that make a board together are not read one by one, and a line that is a
 * board has no label. Within each of those steps the readers are written to exclude one another.
 */
function readFrom(line: Line, scan: Scan): Line {
  scan.line = line.number;
  const last = readBlock(line, scan) ?? readInline(line, scan) ?? readAmongWords(line, scan);
  if (!last) return passOver(line, scan);
  if (last.number === line.number) scan.model = line;
  rejectSlip(scan.passed, scan.model);
  scan.passed = undefined;
  return last;
}

function readBlock(line: Line, scan: Scan): Line | undefined {
  return readGrid(line, scan) ?? readPairLines(line, scan) ?? readTable(line, scan) ?? readCsplib(line, scan);
}

function readInline(line: Line, scan: Scan): Line | undefined {
  const board = listOn(line, scan) ?? fenOn(line) ?? chessSquaresOn(line, scan) ?? pairsOn(line, scan);
  if (board) scan.add(board);
  return board ? line : readBracketed(line, scan);
}

function readAmongWords(line: Line, scan: Scan): Line | undefined {
  for (const label of labelsOf(line.text)) {
    scan.label = label.trim();
    const last = readInline(new Line(line.cursor(label.length)), scan);
    scan.label = undefined;
    if (last) return last;
  }
  return readIds(line, scan);
}
