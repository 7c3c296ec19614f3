import { emptyPosition, queensOf, type Position, type Solution } from '../board/position';
import type { Kind } from '../board/rules';
import { parseSize } from '../board/size';
import { allSquares, readingOrder, sameSquare, type Square } from '../board/square';
import { turnSquare, type Symmetry } from '../board/symmetry';
import { range } from '../range';
import { fail, ok, type Result } from '../result';
import { rootOf, type Branch } from '../solver/branch';
import { completeRows } from '../solver/completion';
import { columnsOf, isOpen, rowsOf, withBlocked, withQueen } from '../solver/rows';
import { canDeduce, countPauses, gradeOf } from './deduce';
import { GRADE_NAMES, MAX_PUZZLE_SIZE, MIN_PUZZLE_SIZE, type Level } from './level';
import { seededRandom, shuffled, type Random } from './random';

export interface PuzzleRequest {
  readonly kind: Kind;
  readonly size: number;
  readonly level: Level;
  /** The same request always gives the same puzzle. */
  readonly seed: string;
}

export interface Puzzle {
  readonly position: Position;
  readonly level: Level;
  readonly solution: Solution;
}

const MOST_TRIES = 1000;

/** The symmetry of the blocked squares. Half of all puzzles have none. */
const PATTERNS: readonly Symmetry[] = [
  ...Array<Symmetry>(6).fill('identity'),
  ...(['halfTurn', 'halfTurn', 'mirror', 'flip', 'transpose', 'antiTranspose'] as const),
];

/** Some symmetries have no puzzle at some sizes and levels, so later tries do without. */
const PATTERNED_TRIES = 60;

export function generate({ size, level, seed }: PuzzleRequest): Result<Puzzle> {
  const supported = parseSize(String(size), MIN_PUZZLE_SIZE, MAX_PUZZLE_SIZE);
  if (!supported.ok) return supported;
  const random = seededRandom(`${size} ${level} ${seed}`);
  const pattern = PATTERNS[random(PATTERNS.length)];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const solution = drawSolution(size, random);
    const position = drawPuzzle(solution, level, tries < PATTERNED_TRIES ? pattern : 'identity', random);
    const puzzle = { position, level, solution };
    if (isWorthPlaying(puzzle)) return ok(puzzle);
  }
  return fail(`No ${GRADE_NAMES[level]} puzzle of this size turned up. Please try again.`);
}

/** Nearly bare boards would come up again and again, and a large board needs more than one good idea. */
function isWorthPlaying({ position, level, solution }: Puzzle): boolean {
  if (position.blocked.length < position.size / 2 || gradeOf(position, solution) !== level) return false;
  return level === 'easy' || countPauses(position, solution, level) >= Math.floor(position.size / 4);
}

/** Asks the search only yes or no, so that daily puzzles do not depend on the order in which it works. */
function drawSolution(size: number, random: Random): Solution {
  let rows = rowsOf(emptyPosition(size));
  for (const row of shuffled(range(size), random)) {
    const choices = shuffled(columnsOf(rows[row]), random).map((col) => withQueen(rows, { row, col }));
    rows = choices.find((choice) => completeRows(choice).status === 'completable') ?? rows;
  }
  return rows.flatMap(columnsOf);
}

function drawPuzzle(solution: Solution, level: Level, pattern: Symmetry, random: Random): Position {
  const size = solution.length;
  // Without a given queen, the solution's image would solve a symmetric pattern too.
  const given = Math.max(pattern === 'identity' ? 0 : 1, random(Math.floor(size / 4) + 1));
  const queens = shuffled(queensOf(solution), random).slice(0, given).sort(readingOrder);
  const groups = allSquares(size).flatMap((square) => {
    const image = turnSquare(square, pattern, size);
    if (sameSquare(square, image)) return [[square]];
    return readingOrder(square, image) < 0 ? [[square, image]] : [];
  });
  return blockFew({ size, queens, blocked: [] }, solution, level, shuffled(groups, random));
}

/**
 * Blocks every group of squares that is clear of the solution, then unblocks each in turn unless the
 * deducer, capped at the level, could no longer finish.
 */
export function blockFew(
  base: Position,
  solution: Solution,
  level: Level,
  groups: readonly (readonly Square[])[],
): Position {
  const start = rootOf(base);
  const blocks = groups.filter(
    (group) =>
      group.every(({ row, col }) => solution[row] !== col) &&
      group.some((square) => isOpen(start.rows, square)),
  );
  let rows = withBlocked(start.rows, blocks.flat());
  if (!canDeduce({ ...start, rows }, solution, level)) return base;

  const kept = blocks.filter((group) => {
    const opened = [...rows];
    for (const { row, col } of group) opened[row] |= start.rows[row] & (1 << col);
    // Once queens attack the opened squares, the rest is a puzzle already known to work.
    const isDone = (branch: Branch): boolean => !group.some((square) => isOpen(branch.rows, square));
    if (!canDeduce({ ...start, rows: opened }, solution, level, isDone)) return true;
    rows = opened;
    return false;
  });
  return { ...base, blocked: [...base.blocked, ...kept.flat()].sort(readingOrder) };
}
