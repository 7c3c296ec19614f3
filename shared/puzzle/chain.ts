import { sharedLane, type Lane } from '../board/lane';
import { hasSquare, type Square } from '../board/square';
import type { Chain, ForcedQueen, Squeeze } from './evidence';
import { forcedSquares, freeLanes, openSquares, placeQueen, type Grid } from './grid';

// A chain counts as long as its shortest order of forced queens. Were the first order found to count,
// a correct cross or a turn of the board could change a puzzle's level, or stall its hints.

/** Whether at most `longest` forced queens leave some row or column with no open square. */
export function getsStuck(grid: Grid, longest: number): boolean {
  const length = anyChainLength(grid);
  return length !== undefined && (length <= longest || chainWithin(grid, longest, []) !== undefined);
}

/** The shortest chain from a queen on `supposed`, or from the grid as it stands, with all that it draws. */
export function shortestChain(start: Grid, longest: number, supposed?: Square): Chain | undefined {
  const grid = supposed ? placeQueen(start, supposed) : start;
  if (anyChainLength(grid) === undefined) return undefined;
  for (let length = 0; length <= longest; length++) {
    const queens = chainWithin(grid, length, []);
    if (queens) return retrace(start, supposed, queens);
  }
  return undefined;
}

/** If one order of forced queens gets stuck then all do, so this rules most squares in at a glance. */
function anyChainLength(start: Grid): number | undefined {
  for (let grid = start, length = 0; ; length++) {
    const forced = forcedSquares(grid);
    if (forced === 'stuck') return length;
    if (forced.length === 0) return undefined;
    grid = placeQueen(grid, forced[0]);
  }
}

/** A queen that is forced may as well go first, so later branches skip those `tried` by earlier ones. */
function chainWithin(grid: Grid, length: number, tried: readonly Square[]): Square[] | undefined {
  const forced = forcedSquares(grid);
  if (forced === 'stuck') return [];
  if (length === 0) return undefined;
  const skipped = [...tried];
  for (const queen of forced) {
    if (hasSquare(tried, queen)) continue;
    const rest = chainWithin(placeQueen(grid, queen), length - 1, skipped);
    if (rest) return [queen, ...rest];
    skipped.push(queen);
  }
  return undefined;
}

function retrace(start: Grid, supposed: Square | undefined, queens: readonly Square[]): Chain {
  const placed = supposed ? [supposed] : [];

  /** Of the lanes now left with just these squares, the one that takes the least explaining. */
  const squeezedTo = (left: readonly Square[]): Squeeze => {
    const grid = placed.reduce(placeQueen, start);
    const isLeft = (open: readonly Square[]): boolean =>
      open.length === left.length && left.every((square) => hasSquare(open, square));
    return freeLanes(grid)
      .filter((lane) => isLeft(openSquares(grid, lane)))
      .map((lane) => squeeze(start, lane, placed))
      .reduce((best, each) => (each.attacks.length < best.attacks.length ? each : best));
  };

  const forced: ForcedQueen[] = [];
  for (const square of queens) {
    forced.push({ square, ...squeezedTo([square]) });
    placed.push(square);
  }
  return { supposed, forced, emptied: squeezedTo([]) };
}

function squeeze(start: Grid, lane: Lane, queens: readonly Square[]): Squeeze {
  const attacks = openSquares(start, lane).flatMap((square) => {
    const by = queens.find((queen) => sharedLane(queen, square));
    return by ? [{ square, by }] : [];
  });
  return { lane, attacks };
}
