import { checkSize, Misread, quote } from '../misread';
import { certain, type ReadBoard } from '../reading';
import type { Source } from '../source';
import { takeValue, type Value } from './brackets';
import { wholeNumberOf } from './fields';
import { positionOfPairs, type Pair } from './pairs';

const LETTING = /[^\S\n]*letting\s+\w+\s*(?:=|be\b)/iy;

/** Parameter files of CSPLib's problems 079 (`init`: queens, from 0) and 080 (`blocks`, from 1). */
export function readCsplib(source: Source): ReadBoard[] | undefined {
  if (!source.sees(LETTING)) return undefined;
  const { line } = source;
  const values = takeLettings(source);
  const n = values.get('n');
  const size = n?.kind === 'atom' ? wholeNumberOf(n.text) : undefined;
  if (size === undefined)
    throw new Misread(n?.line ?? line, 'The size is missing. Give it as "letting n = 8".');
  checkSize(size, line);
  if (values.size === 1) throw new Misread(line, '"letting init" or "letting blocks" is missing.');
  const position = positionOfPairs(size, pairsOf(values.get('init'), 0), pairsOf(values.get('blocks'), 1));
  return [{ form: 'csplib', line, ...certain(position) }];
}

/** One board's statements, in any order. A name that comes again starts the next board. */
function takeLettings(source: Source): Map<string, Value> {
  const values = new Map<string, Value>();
  let end = source.mark();
  for (let letting; (letting = source.take(LETTING));) {
    const name = letting.trim().toLowerCase().split(/\W+/)[1];
    if (values.has(name)) break;
    if (!['n', 'init', 'blocks'].includes(name)) {
      throw new Misread(source.line, `${quote(name)} is not one of n, init and blocks.`);
    }
    const value = takeValue(source);
    // A board that is too large is refused before its squares are read.
    if (name === 'n' && value.kind === 'atom') checkSize(wholeNumberOf(value.text) ?? 1, value.line);
    values.set(name, value);
    end = source.mark();
    do source.take(/\s*/y);
    while (source.take(/\$.*/y));
  }
  source.rewind(end);
  return values;
}

function pairsOf(value: Value | undefined, base: 0 | 1): Pair[] {
  if (value === undefined) return [];
  if (value.kind !== 'list')
    throw new Misread(value.line, 'A list of squares belongs here: [[row, column], …].');
  const numberOf = (item: Value): number | undefined =>
    item.kind === 'atom' ? wholeNumberOf(item.text) : undefined;
  return value.items.map((pair) => ({
    numbers: pair.kind === 'list' && pair.items.map(numberOf),
    line: pair.line,
    base,
  }));
}
