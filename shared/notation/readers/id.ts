import type { Position } from '../../board/position';
import { MAX_ID_LENGTH, parseId } from '../../puzzle/id';
import { groupDigits } from '../../words';
import { MAX_IDS } from '../limit';
import { certain } from '../reading';
import { titleOf, titleOfLabel } from './label';
import { Line } from './line';
import { Misread } from './misread';
import type { Scan } from './scan';
import type { TextCursor } from './text-cursor';

/** Yes: `qs-y3urf3px9j9ppas`, in a sentence or in backticks too. No: `faqs-list`, `IDs look like qs-…`. */
const ID_START = /^\s*(?=qs-)|(?<![a-z\d])(?=qs-(?:[a-z\d]{7}|[a-z\d]*[-`\s]*$))/i;

/** What may part two pieces of an ID: stray spaces, or a line break with its hyphen, backticks or quoting. */
const BREAK = /[-`\s>]{0,100}/y;
const PIECE = /[a-z\d]+/iy;

/** Every puzzle ID on the line. One that ends a title in brackets, as `puzzle` prints it, may head a board. */
export function readIds(first: Line, scan: Scan): Line | undefined {
  let line = first;
  for (let found; !line.tooLong && (found = ID_START.exec(line.text));) {
    const { number } = line;
    if (++scan.ids > MAX_IDS)
      throw new Misread(number, `This text has more puzzle IDs than the limit, ${groupDigits(MAX_IDS)}.`);
    const before = line.text.slice(0, found.index);
    const cursor = line.from(found.index + found[0].length).cursor();
    const puzzle = takeId(cursor);
    const board = { form: 'id' as const, line: number, ...certain(puzzle, puzzle.queens) };
    line = Line.at(cursor);
    if (before.endsWith('(') && /^\)[\s,;"]*$/.test(line.text)) {
      scan.head(board, titleOf(before.slice(0, -1)));
    } else {
      if (/:\W*$/.test(before)) scan.title = titleOfLabel(before.replace(/\W+$/, '')) ?? scan.title;
      scan.add(board);
    }
  }
  return line === first ? undefined : line;
}

/** The checksum tells where an ID ends, so pieces are added until it holds. */
function takeId(cursor: TextCursor): Position {
  const { line } = cursor;
  for (let id = cursor.take(/qs-/iy) ?? ''; ;) {
    cursor.take(BREAK);
    const piece = cursor.take(PIECE);
    const puzzle = parseId((id += piece ?? ''));
    if (puzzle.ok) return puzzle.value;
    if (piece === undefined || id.length > MAX_ID_LENGTH) throw new Misread(line, puzzle.error);
  }
}
