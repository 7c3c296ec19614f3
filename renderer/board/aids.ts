import { positionOf, type Attempt } from '@shared/board/attempt';
import { attackedBy } from '@shared/board/conflict';
import { housesOf, housesThrough, zoneKey, type House } from '@shared/board/rules';
import { allSquares, squareIndex, type Square } from '@shared/board/square';

/** What the board can point out without any reasoning. */
export interface Aids {
  /** Squares with no queen or block that a queen attacks. */
  readonly attacked: readonly Square[];
  /** Open squares that only a pencil queen attacks. */
  readonly threatened: readonly Square[];
  /** Houses with neither a queen nor an open square, if the pencil queens stand. */
  readonly stuck: readonly House[];
}

export function aidsFor(attempt: Attempt, pencil: readonly Square[] = []): Aids {
  const position = positionOf(attempt);
  const { size, queens, blocked } = position;
  const indices = (squares: readonly Square[]): Set<number> =>
    new Set(squares.map((square) => squareIndex(square, size)));
  const [taken, crossed] = [indices([...queens, ...blocked, ...pencil]), indices(attempt.crosses)];
  const [byQueen, byPencil] = [attackedBy(position, queens), attackedBy(position, pencil)];
  const [attacked, threatened, open]: Square[][] = [[], [], []];
  allSquares(size).forEach((square, index) => {
    if (taken.has(index)) return;
    if (byQueen(square)) attacked.push(square);
    else if (!crossed.has(index)) (pencil.length > 0 && byPencil(square) ? threatened : open).push(square);
  });
  const served = new Set(
    [...queens, ...pencil, ...open].flatMap((square) => housesThrough(position, square).map(zoneKey)),
  );
  return { attacked, threatened, stuck: housesOf(position).filter((house) => !served.has(zoneKey(house))) };
}
