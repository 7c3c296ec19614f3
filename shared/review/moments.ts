import { crossedPosition } from '../board/attempt';
import { squareAt, type Square } from '../board/square';
import { solves } from '../deduce/deduce';
import type { MoveHint } from '../deduce/evidence';
import { Worksheet } from '../deduce/worksheet';
import { findHint } from '../hint/hint';
import { attemptWith, replay, squaresOf, type Holding } from '../play/move';
import { isGrade, type SavedGame } from '../play/saved-game';
import { statusOf } from '../play/win';
import { arrivalsOf, attemptAt, marksAt, solveOf, thinksOf, type Solve } from './solve';

/** Something to learn from, about the board at a step. */
export type Moment = { readonly step: number } & (
  | { readonly kind: 'think'; readonly ms: number; readonly hint?: MoveHint }
  /** The mark was made by this step, and was gone at the step `until`. */
  | {
      readonly kind: 'slip';
      readonly mark: 'queen' | 'cross';
      readonly square: Square;
      readonly until: number;
    }
  | { readonly kind: 'forced' }
);

export interface Review extends Solve {
  readonly game: Pick<SavedGame, 'id' | 'source' | 'rating' | 'design' | 'help' | 'win'>;
  readonly moments: readonly Moment[];
}

/** A shorter pause is only the hand moving, and a mark that goes sooner was only a click on the way to another. */
const THOUGHT_MS = 2000;

/** The search for the forced ending looks no further back, so that a very long game opens as quickly. */
const LAST_STEPS = 300;

export function reviewOf(game: SavedGame): Review {
  const { id, source, rating, design, help, win } = game;
  const solve = solveOf(game);
  // Only with one solution is every other square wrong.
  const judged =
    isGrade(rating) && statusOf({ puzzle: solve.puzzle, marks: marksAt(solve, Infinity) }) === 'solved';
  const queens = new Set(arrivalsOf(solve).map(({ index }) => index));
  const isWrong = (index: number, holding: Holding): boolean =>
    holding === 'cross' ? queens.has(index) : holding === 'queen' && !queens.has(index);
  const moments = [
    longestThink(solve),
    ...(judged ? [firstSlip(solve, isWrong), forcedEnding(solve, isWrong)] : []),
  ];
  return {
    ...solve,
    game: { id, source, rating, design, help, win },
    moments: moments.filter((moment) => moment !== undefined).sort((a, b) => a.step - b.step),
  };
}

type Judge = (index: number, holding: Holding) => boolean;

/** What a hint would have said at this step. */
export function hintAt(solve: Solve, step: number): MoveHint | undefined {
  const hint = findHint(attemptAt(solve, step));
  return 'action' in hint ? hint : undefined;
}

function longestThink(solve: Solve): Moment | undefined {
  const think = thinksOf(solve).at(0);
  return think && think.ms >= THOUGHT_MS
    ? { kind: 'think', ...think, hint: hintAt(solve, think.step) }
    : undefined;
}

function firstSlip({ puzzle, moves, times }: Solve, isWrong: Judge): Moment | undefined {
  for (const [at, move] of moves.entries()) {
    for (const mark of ['queen', 'cross'] as const) {
      for (const index of (move[mark] ?? []).filter((each) => isWrong(each, mark))) {
        const step = at + 1;
        let until = step + 1;
        while (!squaresOf(moves[until - 1]).includes(index)) until++;
        const passing = times
          ? times[until] - times[step] < THOUGHT_MS
          : mark === 'cross' && until === step + 1;
        if (!passing) return { kind: 'slip', step, mark, square: squareAt(index, puzzle.size), until };
      }
    }
  }
  return undefined;
}

/** The first of the last run of boards that Last square alone finishes. Boards with a mistake do not break the run. */
function forcedEnding(solve: Solve, isWrong: Judge): Moment | undefined {
  const { puzzle, moves } = solve;
  let forced: Moment | undefined;
  let step = Math.max(0, moves.length - LAST_STEPS);
  for (let marks = marksAt(solve, step); step < moves.length; marks = replay([moves[step++]], marks)) {
    if ([...marks].some(([index, mark]) => isWrong(index, mark))) continue;
    const sheet = Worksheet.of(crossedPosition(attemptWith(puzzle, marks)));
    if (sheet.queensLeft < 2) continue;
    forced = solves(sheet, []) ? (forced ?? { kind: 'forced', step }) : undefined;
  }
  return forced;
}
