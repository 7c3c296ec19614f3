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
const TOO_MANY = `This text has more puzzle IDs than the limit, ${groupDigits(MAX_IDS)}.`;

/** Every puzzle ID on the line. One that ends a title in brackets, as `puzzle` prints it, may head a board. */
export function readIds(line: Line, scan: Scan): Line | undefined {
  let rest: Line | undefined;
  for (let found; !line.tooLong && (found = ID_START.exec(line.text));) {
    if (++scan.ids > MAX_IDS) throw new Misread(TOO_MANY);
    const before = line.text.slice(0, found.index);
    const cursor = line.cursor(found.index + found[0].length);
    const puzzle = takeId(cursor);
    const board = certain('id', puzzle, puzzle.queens);
    line = rest = new Line(cursor);
    if (/:\W*$/.test(before)) scan.title = titleOfLabel(before.replace(/\W+$/, '')) ?? scan.title;
    if (before.endsWith('(') && /^\)[\s,;"]*$/.test(rest.text))
      scan.head(board, titleOf(before.slice(0, -1)));
    else scan.add(board);
  }
  return rest;
}

/** The checksum tells where an ID ends, so pieces are added until it holds, over spaces and line breaks. */
function takeId(cursor: TextCursor): Position {
  for (let id = cursor.take(/qs-/iy) ?? ''; ;) {
    cursor.take(/[-`\s>]{0,100}/y);
    const piece = cursor.take(/[a-z\d]+/iy);
    const puzzle = parseId((id += piece ?? ''));
    if (puzzle.ok) return puzzle.value;
    if (piece === undefined || id.length > MAX_ID_LENGTH) throw new Misread(puzzle.error);
  }
}
