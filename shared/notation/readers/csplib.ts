import type { Square } from '../../board/square';
import { certain } from '../reading';
import { takeValue, type Value } from './brackets';
import { wholeNumberOf } from './cells';
import { Line } from './line';
import { checkSize, Misread, quote } from './misread';
import type { Scan } from './scan';
import { positionOf, squareOfPair } from './squares';

/** Yes: `letting n = 4`, `letting n be 4`. No: `letting the queens fall`. */
const LETTING = /^\s*letting\s+(\w+)\s*(?:=|be\b)/i;

/** Parameter files of CSPLib's problems 079 (`init`: given queens, from 0) and 080 (`blocks`, from 1). */
export function readCsplib(first: Line, scan: Scan): Line | undefined {
  if (!LETTING.test(first.text)) return undefined;
  const values = new Map<string, Value>();
  let last = first;
  for (let line: Line | undefined = first; line; line = line.next) {
    if (/^\s*(?:\$|$)/.test(line.text)) continue;
    const letting = LETTING.exec(line.text);
    const name = letting?.[1].toLowerCase() ?? '';
    // Statements come in any order, and a name that comes again starts the next board.
    if (!letting || values.has(name)) break;
    if (!/^(?:n|init|blocks)$/.test(name))
      throw new Misread(`${quote(name)} is not n, init or blocks.`, line.number);
    const cursor = line.cursor(letting[0].length);
    values.set(name, takeValue(cursor));
    line = last = new Line(cursor);
    if (!/^\s*(?:\$|$)/.test(last.text))
      throw new Misread(`${quote(last.text)} follows the board.`, last.number);
  }
  const size = wholeNumberOf(values.get('n')?.text ?? '');
  if (size === undefined) throw new Misread('The size is missing. Give it as "letting n = 8".');
  if (values.size === 1) throw new Misread('"letting init" or "letting blocks" is missing.');
  const squaresIn = (list: Value | undefined, base: number): Square[] =>
    (list ? (list.items ?? [list]) : []).map(({ items, line }) => {
      scan.line = line;
      const pair = items?.map(({ text }) => wholeNumberOf(text));
      return squareOfPair(pair, size, base);
    });
  const position = positionOf(
    checkSize(size),
    squaresIn(values.get('init'), 0),
    squaresIn(values.get('blocks'), 1),
  );
  scan.line = first.number;
  scan.add(certain('csplib', position, position.queens));
  return last;
}
