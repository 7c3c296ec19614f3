import { MAX_SIZE } from '../../board/size';
import { checkSize, Misread, quote, sideBySide, tooLarge } from '../misread';
import type { ReadBoard } from '../reading';
import type { OneLine } from './fields';
import { readPicture } from './symbols';

/** Forsyth–Edwards notation: `1Q2/3Q/Q3/2Q1`. The fields after the first say nothing about queens. */
export function readFen({ text, items, line }: OneLine): ReadBoard | undefined {
  if (!text.includes('/')) return undefined;
  const [ranks, ...later] = items.map((field) => field.split('/'));
  if (!looksLikeFen(ranks)) return undefined;
  if (later.some(looksLikeFen)) throw sideBySide(line);
  checkSize(ranks.length, line);
  return {
    form: 'fen',
    line,
    ...readPicture(ranks.map((rank) => ({ squares: squaresOf(rank, line), line }))),
  };
}

/** Dates, fractions and paths have slashes too. */
function looksLikeFen(ranks: readonly string[]): boolean {
  const plain = ranks.filter((rank) => /^[\dpnbrqk♛♕]+$/i.test(rank));
  if (ranks.length > 3) return 2 * plain.length > ranks.length;
  if (ranks.length < 2 || plain.length < ranks.length) return false;
  return ranks.some((rank) => /[q♛♕]/i.test(rank)) || ranks.every((rank) => Number(rank) === ranks.length);
}

function squaresOf(rank: string, line: number): string {
  const other = /[^\dq♛♕]/iu.exec(rank);
  if (other)
    throw new Misread(line, `This FEN has ${quote(other[0])}, but only queens may stand on the board.`);
  let squares = '';
  let gap = 0;
  for (const symbol of rank) {
    if (symbol > '9') [squares, gap] = [squares + '.'.repeat(gap) + symbol, 0];
    else gap = 10 * gap + Number(symbol);
    if (gap > MAX_SIZE) throw tooLarge(line);
  }
  return squares + '.'.repeat(gap);
}
