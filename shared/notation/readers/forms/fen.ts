import type { FoundBoard } from '../../reading';
import type { Match } from '../match';
import { checkSize, Misread } from '../misread';
import type { Line } from '../text/line';
import { QUEEN_SYMBOL, readSymbolRows } from '../boards/symbols';

/**
 * Forsyth–Edwards notation. The fields after the first say nothing about queens.
 * Accepts: `1Q2/3Q/Q3/2Q1 w - - 0 1`. Refuses: `1Q2/3K/Q3/2Q1`.
 * Skips: `01/02/2024`, `10/20/30/40`, `2/2`, `src/q/a.c`.
 */
export function fen(line: Line): Match | undefined {
  if (!line.body.includes('/') || !looksLikeFen(line.items[0] ?? '')) return undefined;
  const [field, ...later] = line.items;
  const size = field.split('/').length;
  const read = (): FoundBoard => {
    if (later.some(looksLikeFen)) throw new Misread(['side-by-side']);
    const other = /[^\dq♛♕/]/iu.exec(field);
    if (other) throw new Misread(['piece-in-fen', other[0]]);
    const squares = field.replace(/\d+/g, (gap) => '.'.repeat(checkSize(Number(gap))));
    return readSymbolRows('fen', squares.split('/'));
  };
  const sure = QUEEN_SYMBOL.test(field) || (size > 2 && field.startsWith(`${size}/`));
  return { form: 'fen', size, sure, last: line, read };
}

/** Accepts: `Q1/2`, `3/3/3`. Refuses: `1Q2/3?/Q3/2Q1`. Skips: `1/2`, `1/2/3`. */
function looksLikeFen(field: string): boolean {
  const ranks = field.split('/');
  const plain = ranks.filter((rank) => /^[\dpnbrqk♛♕]+$/i.test(rank)).length;
  if (ranks.length > 3) return 2 * plain > ranks.length;
  return plain > 1 && plain === ranks.length && /[q♛♕]|^2\/2$|^3\/3\/3$/i.test(field);
}
