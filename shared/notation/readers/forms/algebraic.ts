import { MAX_SIZE } from '../../../board/size';
import { onBoard } from '../../../board/square';
import { certain, type FoundBoard } from '../../reading';
import type { Above, Match } from '../match';
import { Misread } from '../misread';
import { remembered } from '../remembered';
import { sizeInLabel } from '../text/label';
import { following, isMostly, type Line } from '../text/line';
import { columnNumber } from './grid/labels';
import { positionOfQueens } from '../boards/squares';

/** The queen's letter is optional, and `q4` is a square in column q. */
const SQUARE = /^[q♛♕]?(a?[a-z])(0*[1-9]\d*)$/i;
const placeOf = remembered((name) => {
  const parts = SQUARE.exec(name);
  return parts && { col: columnNumber(parts[1]) - 1, rank: Number(parts[2]) };
});

/**
 * A size with no squares is an empty board, unless it is the title of what follows.
 * Accepts: `b4 d3 a2 c1`, `8x8: Qa1`, `8x8:`. Refuses: `b4 d3 ? c1`, `b4⏎d3⏎a2⏎c1`.
 * Skips: `Q1 answers`, `x86 a64`, `Q1 Q2 Q3 Q4`, `Start: a1`.
 */
export function chessSquares(line: Line, { statedSize }: Above): Match | undefined {
  const isSize = line.items.length === 0 && sizeInLabel(line.label);
  const isEmptyBoard = isSize && sizeInLabel((following(line) ?? line).label);
  if (!isEmptyBoard && !(/[a-z]\d/i.test(line.body) && isMostly(line, (item) => placeOf(item) !== null)))
    return undefined;
  const names = line.items.filter(Boolean);
  const size = statedSize || names.length;
  const places = names.map(placeOf).filter((place) => place !== null);
  const isSpread = places.some(({ col }) => col !== places[0].col);
  const sure = isSpread
    ? places[0].rank <= MAX_SIZE
    : line.text === 'a1' || SQUARE.test(line.next()?.text.trim() ?? '');
  return { form: 'algebraic', size, sure, last: line, read: () => boardOfSquares(names, statedSize) };
}

/** The size goes without saying when n squares reach all four edges. Accepts: `a1 b2`. Refuses: `a1 c2`. */
function boardOfSquares(names: readonly string[], statedSize: number): FoundBoard {
  const size = statedSize || names.length;
  const queens = names.map((name) => {
    const place = placeOf(name);
    if (!place) throw new Misread(['not-a-square', name]);
    return { row: size - place.rank, col: place.col };
  });
  const off = names.find((_, at) => !onBoard(queens[at], size));
  if (off) throw new Misread([statedSize ? 'square-off-board' : 'unsized-square', off, size]);
  for (const edge of statedSize ? [] : [0, size - 1]) {
    if (!queens.some(({ col }) => col === edge)) throw new Misread(['unsized-column', edge]);
    if (!queens.some(({ row }) => row === edge)) throw new Misread(['unsized-row', edge, size]);
  }
  return certain('algebraic', positionOfQueens(size, queens));
}
