import type { Lane } from '../board/lane';
import { queensOf, type Position, type Solution } from '../board/position';
import type { Square } from '../board/square';
import { grow, rootOf, type Branch } from '../solver/branch';
import { columnsOf, countBits } from '../solver/rows';
import { getsStuck, shortestChain } from './chain';
import type { Chain } from './evidence';
import { forcedSquares, freeLanes, openSquares } from './open-squares';
import { LEVELS, type Grade, type Level } from './level';

// The deducer's unit is the next queen: a row or column with few open squares, all but one of which can be
// ruled out. It is handed a solution only to save time: no chain can rule out a square of a solution.

/** Without this limit a puzzle needs dozens of eliminations, and is a chore. */
const MOST_OPEN = 4;

/** The forced queens that a chain may hold. Easy has no chains. */
export const LONGEST_CHAIN = { medium: 0, hard: 2, expert: 6 } as const;

interface Elimination {
  readonly square: Square;
  readonly chain: Chain;
}

export interface Deduction {
  readonly lane: Lane;
  /** The lane's other open squares, easiest first. */
  readonly eliminations: readonly Elimination[];
  readonly queen: Square;
}

/** The next queen whose hardest chain is the shortest, and among those the one with the least to follow. */
export function easiestDeduction(branch: Branch, solution: Solution): Deduction | undefined {
  const lanes = freeLanes(branch).filter((lane) => openSquares(branch, lane).length <= MOST_OPEN);
  for (let longest = 0; longest <= LONGEST_CHAIN.expert; longest++) {
    const found = lanes.flatMap((lane) => deduceIn(branch, lane, solution, longest) ?? []);
    if (found.length > 0) return found.reduce((best, each) => (effort(each) < effort(best) ? each : best));
  }
  return undefined;
}

function deduceIn(branch: Branch, lane: Lane, solution: Solution, longest: number): Deduction | undefined {
  const queen = queensOf(solution)[lane.kind === 'row' ? lane.index : solution.indexOf(lane.index)];
  const others = openSquares(branch, lane).filter(({ row, col }) => solution[row] !== col);
  if (!others.every((square) => getsStuck(grow(branch, square), longest))) return undefined;
  const eliminations = others.flatMap((square) => {
    const chain = shortestChain(branch, longest, square);
    return chain ? [{ square, chain }] : [];
  });
  eliminations.sort((a, b) => a.chain.forced.length - b.chain.forced.length);
  return { lane, eliminations, queen };
}

function effort({ eliminations }: Deduction): number {
  return eliminations.reduce((sum, { chain }) => sum + 1 + chain.forced.length, 0);
}

/** The easiest level that reaches the solution. Reaching it also proves that there is no other. */
export function gradeOf(puzzle: Position, solution: Solution): Grade {
  const branch = rootOf(puzzle);
  return LEVELS.find((level) => canDeduce(branch, solution, level)) ?? 'beyond-expert';
}

/**
 * Whether reasons up to the level place every queen, or enough of them for `isDone`. A correct queen never
 * spoils a deduction, so the order does not matter and any next queen will do.
 */
export function canDeduce(
  start: Branch,
  solution: Solution,
  level: Level,
  isDone = (branch: Branch): boolean => branch.freeRows === 0,
): boolean {
  for (const branch of deductions(start, solution, level)) if (isDone(branch)) return true;
  return false;
}

/** How often, on the way to the solution, the next queen takes more than an Easy reason. */
export function countPauses(puzzle: Position, solution: Solution, level: Level): number {
  return [...deductions(rootOf(puzzle), solution, level)].filter(
    (branch) => branch.freeRows !== 0 && !anyNextQueen(branch, solution, 'easy'),
  ).length;
}

/** The branch at the start and after each queen. */
function* deductions(start: Branch, solution: Solution, level: Level): Generator<Branch> {
  for (let branch = start; ;) {
    yield branch;
    const queen = anyNextQueen(branch, solution, level);
    if (!queen) return;
    branch = grow(branch, queen);
  }
}

function anyNextQueen(branch: Branch, solution: Solution, level: Level): Square | undefined {
  const forced = forcedSquares(branch);
  if (forced === 'stuck') return undefined;
  if (forced.length > 0 || level === 'easy') return forced.at(0);

  const ruledOut = (row: number, col: number): boolean =>
    solution[row] === col || getsStuck(grow(branch, { row, col }), LONGEST_CHAIN[level]);
  const settles = (open: number, isOut: (at: number) => boolean): boolean =>
    countBits(open) <= MOST_OPEN && columnsOf(open).every(isOut);
  const rowsOpenIn = (col: number): number =>
    branch.rows.reduce((open, mask, row) => open | (((mask >>> col) & 1) << row), 0);
  return columnsOf(branch.freeRows)
    .map((row) => ({ row, col: solution[row] }))
    .find(
      ({ row, col }) =>
        settles(branch.rows[row], (at) => ruledOut(row, at)) ||
        settles(rowsOpenIn(col), (at) => ruledOut(at, col)),
    );
}
