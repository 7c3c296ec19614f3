import type { Square } from '../../board/square';
import { certain } from '../reading';
import { takeValue, type Value } from './brackets';
import { wholeNumberOf } from './cells';
import { Line } from './line';
import { checkSize, Misread, quote } from './misread';
import { positionOf, squareOfPair } from './pair-board';
import type { Scan } from './scan';
import type { TextCursor } from './text-cursor';

/** Yes: `letting n = 4`, `letting n be 4`. No: `letting the queens fall`. */
const LETTING = /[^\S\n]*letting\s+\w+\s*(?:=|be\b)/iy;

/** Parameter files of CSPLib's problems 079 (`init`: given queens, from 0) and 080 (`blocks`, from 1). */
export function readCsplib(first: Line, scan: Scan): Line | undefined {
  const cursor = first.cursor();
  if (!cursor.sees(LETTING)) return undefined;
  const { line } = cursor;
  const { values, last } = takeLettings(cursor);
  const n = values.get('n');
  const size = n?.kind === 'atom' ? wholeNumberOf(n.text) : undefined;
  if (size === undefined)
    throw new Misread(n?.line ?? line, 'The size is missing. Give it as "letting n = 8".');
  checkSize(size, line);
  if (values.size === 1) throw new Misread(line, '"letting init" or "letting blocks" is missing.');
  const position = positionOf(
    size,
    squaresIn(values.get('init'), size, 0),
    squaresIn(values.get('blocks'), size, 1),
    line,
  );
  scan.add({ form: 'csplib', line, ...certain(position, position.queens) });
  return last;
}

/** One board's statements, in any order. A name that comes again starts the next board. */
function takeLettings(cursor: TextCursor): { values: Map<string, Value>; last: Line } {
  const values = new Map<string, Value>();
  let last = Line.at(cursor);
  for (let letting; (letting = cursor.take(LETTING));) {
    const name = letting.trim().toLowerCase().split(/\W+/)[1];
    if (values.has(name)) break;
    if (!['n', 'init', 'blocks'].includes(name)) {
      throw new Misread(cursor.line, `${quote(name)} is not one of n, init and blocks.`);
    }
    const value = takeValue(cursor);
    // A board that is too large is refused before its squares are read.
    if (name === 'n' && value.kind === 'atom') checkSize(wholeNumberOf(value.text) ?? 1, value.line);
    values.set(name, value);
    last = Line.at(cursor);
    do cursor.take(/\s*/y);
    while (cursor.take(/\$.*/y));
  }
  if (!/^\s*(?:\$.*)?$/.test(last.text))
    throw new Misread(last.number, `${quote(last.text)} follows the board.`);
  return { values, last };
}

function squaresIn(value: Value | undefined, size: number, base: 0 | 1): Square[] {
  if (value === undefined) return [];
  if (value.kind !== 'list')
    throw new Misread(value.line, 'A list of squares belongs here: [[row, column], …].');
  return value.items.map((pair) => {
    const numbers = pair.kind === 'list' && pair.items.map(({ text }) => wholeNumberOf(text));
    return squareOfPair(numbers, size, base, pair.line);
  });
}
