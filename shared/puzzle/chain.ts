import { sharedLane, type Lane } from '../board/lane';
import { hasSquare, type Square } from '../board/square';
import { grow, type Branch } from '../solver/branch';
import type { Chain, ForcedQueen, Squeeze } from './evidence';
import { forcedSquares, freeLanes, openSquares } from './open-squares';

// A chain counts as long as its shortest order of forced queens. Were the first order found to count,
// a correct cross or a turn of the board could change a puzzle's level, or stall its hints.

/** Whether at most `longest` forced queens leave some row or column with no open square. */
export function getsStuck(branch: Branch, longest: number): boolean {
  const length = anyChainLength(branch);
  return length !== undefined && (length <= longest || chainWithin(branch, longest, []) !== undefined);
}

/** The shortest chain from a queen on `supposed`, or from the branch as it stands, with all that it draws. */
export function shortestChain(start: Branch, longest: number, supposed?: Square): Chain | undefined {
  const branch = supposed ? grow(start, supposed) : start;
  if (anyChainLength(branch) === undefined) return undefined;
  for (let length = 0; length <= longest; length++) {
    const queens = chainWithin(branch, length, []);
    if (queens) return retrace(start, supposed, queens);
  }
  return undefined;
}

/** If one order of forced queens gets stuck then all do, so this rules most squares in at a glance. */
function anyChainLength(start: Branch): number | undefined {
  for (let branch = start, length = 0; ; length++) {
    const forced = forcedSquares(branch);
    if (forced === 'stuck') return length;
    if (forced.length === 0) return undefined;
    branch = grow(branch, forced[0]);
  }
}

/** A queen that is forced may as well go first, so later branches skip those `tried` by earlier ones. */
function chainWithin(branch: Branch, length: number, tried: readonly Square[]): Square[] | undefined {
  const forced = forcedSquares(branch);
  if (forced === 'stuck') return [];
  if (length === 0) return undefined;
  const skipped = [...tried];
  for (const queen of forced) {
    if (hasSquare(tried, queen)) continue;
    const rest = chainWithin(grow(branch, queen), length - 1, skipped);
    if (rest) return [queen, ...rest];
    skipped.push(queen);
  }
  return undefined;
}

function retrace(start: Branch, supposed: Square | undefined, queens: readonly Square[]): Chain {
  const placed = supposed ? [supposed] : [];

  /** Of the lanes now left with just these squares, the one that takes the least explaining. */
  const squeezedTo = (left: readonly Square[]): Squeeze => {
    const branch = placed.reduce(grow, start);
    const isLeft = (open: readonly Square[]): boolean =>
      open.length === left.length && left.every((square) => hasSquare(open, square));
    return freeLanes(branch)
      .filter((lane) => isLeft(openSquares(branch, lane)))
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

function squeeze(start: Branch, lane: Lane, queens: readonly Square[]): Squeeze {
  const attacks = openSquares(start, lane).flatMap((square) => {
    const by = queens.find((queen) => sharedLane(queen, square));
    return by ? [{ square, by }] : [];
  });
  return { lane, attacks };
}
