import type { Square } from '../../../board/square';
import { certain, type FoundBoard } from '../../reading';
import type { Match } from '../match';
import { checkSize, Misread } from '../misread';
import { following, runFrom, type Line } from '../text/line';
import { positionOfSquares, squareOfPair } from '../boards/squares';

const LETTING = /^\s*letting\s+(\w+)\s*(?:=|be\b)\s*(.*?)\s?(?:\$|$)/is;

/**
 * Parameter files of CSPLib's problems 079 (`init`: given queens, from 0) and 080 (`blocks`, from 1). A name
 * that comes again starts the next board.
 * Accepts: `letting blocks be [[1,1],]⏎letting n be 4`. Refuses: `letting n = 4`.
 * Skips: `letting the queens fall`.
 */
export function csplib(first: Line): Match | undefined {
  const statements = new Map<string, Line[]>();
  let last = first;
  for (let line: Line | undefined = first; line && statements.size < 4; line = following(last)) {
    const name = LETTING.exec(line.text)?.[1].toLowerCase();
    if (!name || statements.has(name)) break;
    const lines = runFrom(line, (next, { length }) => next.kind === 'list' && !next.label && length < 2048);
    statements.set(name, lines);
    last = lines[lines.length - 1];
  }
  if (statements.size === 0) return undefined;
  const size = Number(LETTING.exec(statements.get('n')?.[0].text ?? '')?.[2]);
  return { form: 'csplib', size, sure: true, last, read: () => boardOf(statements, size) };
}

function boardOf(statements: ReadonlyMap<string, Line[]>, size: number): FoundBoard {
  const other = [...statements.keys()].find((name) => !['n', 'init', 'blocks'].includes(name));
  if (other) throw new Misread(['unknown-letting', other]);
  if (!Number.isInteger(size)) throw new Misread(['no-letting-n']);
  if (statements.size === 1) throw new Misread(['only-letting-n']);
  const squaresOf = (name: string, base: number): Square[] =>
    (statements.get(name) ?? [])
      .filter(({ body }) => /[^\s[\]]/.test(body.replace(/^\s*letting\s+\w+\s+be/i, '')))
      .map(({ cells, number }) => squareOfPair(cells.map(Number), size, base, number));
  const position = positionOfSquares(checkSize(size), squaresOf('init', 0), squaresOf('blocks', 1));
  return certain('csplib', position, position.queens);
}
