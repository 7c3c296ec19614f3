import { crossedPosition, type Attempt } from '../board/attempt';
import { queensOf, type Position, type Solution } from '../board/position';
import { kindOf } from '../board/rules';
import { hasSquare, squareIndex } from '../board/square';
import { check, type Verdict } from '../solver/check/check';
import { findSolutions, type FoundSolutions } from '../solver/search/completion';
import { quickCount } from '../solver/count/count';
import { easiestChain, easiestLastSquare, easiestPattern, patternFrom } from '../deduce/choose';
import { culpritsOf } from './culprits';
import { deduce, LADDERS } from '../deduce/deduce';
import { Worksheet } from '../deduce/worksheet';
import type { Hint, MoveHint } from '../deduce/evidence';
import { mistakeHint } from './mistake';

/** For finding a second solution, which only makes a hint say more: a few milliseconds. */
const QUICK_NODES = 30_000;

/** The next step from the player's own board. Mistakes come first, and then the easiest reason there is. */
export function findHint(attempt: Attempt, verdict: Verdict = check(attempt)): Hint {
  if (verdict.status === 'solved' || verdict.status === 'undecided') return { kind: verdict.status };
  if (verdict.status === 'unsolvable') return { kind: 'no-solution' };
  const culprits = culpritsOf(verdict);
  const { solution } = verdict;
  if (culprits.queens.length + culprits.crosses.length > 0) return mistakeHint(attempt, culprits, !!solution);
  return solution ? nextStep(crossedPosition(attempt), solution) : { kind: 'no-solution' };
}

/** Every hint up to the next move of a queen, for a board that cannot keep the crosses in between. */
export function hintsToQueen(attempt: Attempt, verdict: Verdict = check(attempt)): Hint[] {
  const hint = findHint(attempt, verdict);
  if (!('action' in hint) || hint.action !== 'cross') return [hint];
  // No solution has a queen on these crosses, so the verdict still holds.
  return [hint, ...hintsToQueen({ ...attempt, crosses: [...attempt.crosses, ...hint.squares] }, verdict)];
}

function nextStep(position: Position, solution: Solution): MoveHint {
  const sheet = Worksheet.of(position);
  const { layout } = sheet;
  const last = easiestLastSquare(sheet);
  if (last) return { kind: 'last-square', action: 'place', house: last.house, squares: [last.square] };

  const ladder = LADDERS[kindOf(position)];
  const patternHint = (): MoveHint | undefined => {
    const sighting = easiestPattern(sheet, ladder);
    const pattern = sighting && patternFrom(sheet, sighting);
    return pattern && { kind: 'pattern', action: 'cross', squares: pattern.crosses, pattern };
  };
  const ahead = sheet.copy();
  const leading = deduce(ahead, ladder, () => ahead.counts.includes(1)) ? patternHint() : undefined;
  if (leading) return leading;

  // With several solutions, crosses that lead to no queen would only put off the choice.
  const found = findSolutions(position, 2, QUICK_NODES);
  const choice = suggestion(position, solution, found);
  const reason = choice ?? patternHint();
  if (reason) return reason;

  const queens = queensOf(solution);
  const whatIf = easiestChain(
    sheet,
    queens.map((queen) => squareIndex(queen, position.size)),
  );
  if (whatIf) {
    const { house, square, chain } = whatIf;
    return {
      kind: 'what-if',
      action: 'cross',
      house: layout.houses[house],
      squares: [layout.squareAt(square)],
      chain,
    };
  }
  const [square] = queens.filter((queen) => !hasSquare(position.queens, queen));
  const house = { kind: 'row', index: square.row } as const;
  return { kind: 'search', action: 'place', house, squares: [square], only: found.decided };
}

/** A square on which two solutions differ is a true choice. */
function suggestion(
  position: Position,
  solution: Solution,
  { solutions }: FoundSolutions,
): MoveHint | undefined {
  const square = queensOf(solution).find(({ row, col }) => solutions.some((other) => other[row] !== col));
  if (!square) return undefined;
  const through = quickCount({ ...position, queens: [...position.queens, square] });
  return {
    kind: 'suggestion',
    action: 'place',
    house: { kind: 'row', index: square.row },
    squares: [square],
    solutions: through === undefined ? undefined : Number(through),
  };
}
