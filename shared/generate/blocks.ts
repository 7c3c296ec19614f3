import { emptyPosition, solutionOf, type Position } from '../board/position';
import { allSquares, readingOrder, squareIndex } from '../board/square';
import { turnSquare, type Symmetry } from '../board/symmetry';
import { solves, type Rung } from '../deduce/deduce';
import { has } from '../deduce/square-set';
import { Worksheet } from '../deduce/worksheet';
import { drawQueens, opener, type Candidate } from './candidate';
import { scoreOf, type Goal } from './goal';
import { shuffled, type Random } from './random';

/** The symmetry of the blocked squares. Half of all puzzles have none. */
const SYMMETRIES: readonly Symmetry[] = [
  ...Array<Symmetry>(6).fill('identity'),
  ...(['halfTurn', 'halfTurn', 'mirror', 'flip', 'transpose', 'antiTranspose'] as const),
];

/** Some symmetries have no good puzzle at some sizes and levels, so later tries do without. */
const SYMMETRIC_TRIES = 200;
const MOST_TRIES = 20_000;

type Scored = Candidate & { readonly merit: number };

/** The best of several Classic puzzles, each with a few given queens and with blocked squares. */
export function blockPuzzle(size: number, goal: Goal, random: Random): Candidate | undefined {
  const bare = Worksheet.of(emptyPosition(size));
  const preferred = SYMMETRIES[random(SYMMETRIES.length)];
  // A small board's best few would come up again and again, and a large board's tries are slow.
  const enoughTries = Math.min(5 * (size - 4), 2000 / size ** 2);
  let best: Scored | undefined;
  for (let tries = 0; tries < (best ? enoughTries : MOST_TRIES); tries++) {
    const drawn = drawCandidate(bare, goal, tries < SYMMETRIC_TRIES ? preferred : 'identity', random);
    if (drawn && drawn.merit > (best?.merit ?? -Infinity)) best = drawn;
  }
  return best;
}

function drawCandidate(bare: Worksheet, goal: Goal, symmetry: Symmetry, random: Random): Scored | undefined {
  const { layout } = bare;
  const { size } = layout;
  const queens = shuffled(drawQueens(bare, random) ?? [], random);
  // Without a given queen, the solution's image would solve a symmetric board too.
  const given = queens.slice(0, Math.max(symmetry === 'identity' ? 0 : 1, random(Math.floor(size / 4) + 1)));
  const sheet = bare.copy();
  for (const queen of given) sheet.place(queen);

  // Squares that outlast the first half of the queens are opened first. That leaves work for the end.
  const lateness = (square: number): number =>
    queens.findIndex((queen, at) => at >= size / 2 || has(layout.attacks[queen], square));
  const groups = shuffled(symmetricGroups(size, symmetry), random)
    .map((group) => ({ group, turn: random(size) - 4 * Math.max(...group.map(lateness)) }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ group }) => group);
  const blocked = blockFew(sheet, queens, groups, goal.rungs);
  // Nearly bare boards would come up again and again.
  if (!blocked || blocked.length < size / 2) return undefined;
  const { shortfall, merit } = scoreOf(sheet, goal);
  if (shortfall > 0) return undefined;

  const squares = (indices: readonly number[]): Position['queens'] =>
    indices.map((index) => layout.squareAt(index)).sort(readingOrder);
  const position = { size, queens: squares(given), blocked: squares(blocked) };
  return { position, solution: solutionOf(squares(queens)), merit };
}

/** Every square, together with its image. */
function symmetricGroups(size: number, symmetry: Symmetry): number[][] {
  return allSquares(size).flatMap((square, at) => {
    const image = squareIndex(turnSquare(square, symmetry, size), size);
    return image < at ? [] : [[...new Set([at, image])]];
  });
}

/**
 * Closes every group of squares that is clear of the solution's queens, then opens each in turn unless the rungs
 * could no longer solve the sheet. Gives the squares of the groups that stay closed, or nothing if the
 * groups that hold a queen leave too much open.
 */
export function blockFew(
  sheet: Worksheet,
  queens: readonly number[],
  groups: readonly (readonly number[])[],
  rungs: readonly Rung[],
): number[] | undefined {
  const blocks = groups
    .filter((group) => !group.some((square) => queens.includes(square)))
    .map((group) => ({ group, open: group.filter((square) => sheet.isOpen(square)) }));
  for (const square of blocks.flatMap(({ open }) => open)) sheet.close(square);
  if (!solves(sheet.copy(), rungs)) return undefined;
  const tryToOpen = opener(sheet, rungs);
  return blocks.filter(({ open }) => !tryToOpen(open)).flatMap(({ group }) => group);
}
