import type { FoundBoard } from '../reading';
import type { Line } from './line';
import { checkSize, Misread, quote, SIDE_BY_SIDE } from './misread';
import { readPicture } from './picture';

/** Forsyth–Edwards notation: `1Q2/3Q/Q3/2Q1`. The fields after the first say nothing about queens. */
export function fenOn(line: Line): FoundBoard | undefined {
  if (!line.text.includes('/')) return undefined;
  const [ranks = [], ...later] = line.items.map((field) => field.split('/'));
  if (!looksLikeFen(ranks)) return undefined;
  if (later.some(looksLikeFen)) throw new Misread(SIDE_BY_SIDE);
  const other = /[^\dq♛♕/]/iu.exec(line.items[0]);
  if (other) throw new Misread(`This FEN has ${quote(other[0])}, but only queens may stand on the board.`);
  const rows = ranks.map((rank) => rank.replace(/\d+/g, (gap) => '.'.repeat(checkSize(Number(gap)))));
  return readPicture('fen', rows);
}

/** Yes: `1Q2/3Q/Q3/2Q1`, `Q1/2`, `2/2`. No: `01/02/2024`, `1/2`, `src/queens/main.c`. */
function looksLikeFen(ranks: readonly string[]): boolean {
  const plain = ranks.filter((rank) => /^[\dpnbrqk♛♕]+$/i.test(rank));
  if (ranks.length > 3) return 2 * plain.length > ranks.length;
  if (ranks.length < 2 || plain.length < ranks.length) return false;
  return ranks.some((rank) => /[q♛♕]/i.test(rank)) || ranks.every((rank) => Number(rank) === ranks.length);
}
