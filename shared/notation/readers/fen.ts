import { MAX_SIZE } from '../../board/size';
import { checkSize, Misread, quote, sideBySide, tooLarge } from './misread';
import type { Line } from './line';
import { readPicture } from './picture';
import type { Scan } from './scan';

/** Forsyth–Edwards notation: `1Q2/3Q/Q3/2Q1`. The fields after the first say nothing about queens. */
export function readFen(line: Line, scan: Scan): Line | undefined {
  if (line.tooLong || !line.text.includes('/')) return undefined;
  const [ranks, ...later] = line.items.map((field) => field.split('/'));
  if (!looksLikeFen(ranks)) return undefined;
  const { number } = line;
  if (later.some(looksLikeFen)) throw sideBySide(number);
  checkSize(ranks.length, number);
  const rows = ranks.map((rank) => ({ squares: squaresOf(rank, number), line: number }));
  scan.add(readPicture(rows, 'fen', number));
  return line;
}

/** Yes: `1Q2/3Q/Q3/2Q1`, `Q1/2`, `2/2`. No: `01/02/2024`, `1/2`, `src/queens/main.c`. */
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
