import { crossedPosition, withoutPieces, type Attempt } from '../board/attempt';
import type { Position } from '../board/position';
import { housesThrough, kindOf, sharedZone, squaresIn, type House } from '../board/rules';
import { allSquares, hasSquare, squareIndex, squareName, type Square } from '../board/square';
import { easiestPattern, patternFrom } from '../deduce/choose';
import { deduce, LADDERS } from '../deduce/deduce';
import type { MoveHint } from '../deduce/evidence';
import { Worksheet } from '../deduce/worksheet';
import { BLANK_PICTURE, pictureOfHint, type HintPicture } from '../hint/hint-picture';
import { mistakeHint, rungsAgainstQueens, type MistakeHint } from '../hint/mistake';
import type { Lesson } from './chapters';

export type LessonStep = Extract<MoveHint, { kind: 'last-square' | 'pattern' }>;

/** Where a lesson stands on the player's board. A mistake is answered before the step. */
export interface Guidance {
  /** The first step still to do, less the squares that are done. After the last, the player finishes alone. */
  readonly step?: LessonStep;
  /** That step's place in the lesson, from 1. */
  readonly number: number;
  readonly wrongQueen?: MistakeHint;
  /** The latest cross that lies where a queen belongs. */
  readonly wrongCross?: Square;
}

export interface LessonPlan {
  /** Each with the easiest reason for it. A right move made early spoils none of them. */
  readonly steps: readonly LessonStep[];
  /** Where the player's queens belong. */
  readonly answer: readonly Square[];
}

export function lessonPlanOf(lesson: Lesson, puzzle: Position): LessonPlan {
  const { size } = puzzle;
  let position = puzzle;
  const steps = lesson.steps.map((named) => {
    const squares = allSquares(size).filter((square) => named.split(' ').includes(squareName(square, size)));
    const step = explain(squares, position);
    const pieces = step.action === 'place' ? 'queens' : 'blocked';
    position = { ...position, [pieces]: [...position[pieces], ...squares] };
    return step;
  });
  return { steps, answer: openOf(allSquares(size), puzzle).filter((square) => belongs(square, puzzle)) };
}

/** The window has no solver, but patterns alone solve a lesson. */
function belongs(queen: Square, puzzle: Position): boolean {
  const sheet = Worksheet.of({ ...puzzle, queens: [...puzzle.queens, queen] });
  deduce(sheet, LADDERS[kindOf(puzzle)], () => sheet.queensLeft === 0 || sheet.counts.includes(0));
  return sheet.queensLeft === 0;
}

function explain(squares: readonly Square[], position: Position): LessonStep {
  const sheet = Worksheet.of(position);
  const isLast = (house: House): boolean => openOf(squaresIn(position, house), position).length === 1;
  const houses = housesThrough(position, squares[0]).filter(isLast);
  const house = houses.find(({ kind }) => kind === 'region') ?? houses.at(0);
  if (house) return { kind: 'last-square', action: 'place', house, squares };
  const targets = squares.map((square) => squareIndex(square, position.size));
  const sighting = easiestPattern(sheet, rungsAgainstQueens(position), targets);
  if (!sighting) throw new Error('No pattern explains this step of the lesson.');
  return { kind: 'pattern', action: 'cross', squares, pattern: patternFrom(sheet, sighting) };
}

function openOf(squares: readonly Square[], position: Position): Square[] {
  const sheet = Worksheet.of(position);
  return squares.filter((square) => sheet.isOpen(squareIndex(square, position.size)));
}

/** It rests on the board alone, so it follows undo, a restart and a game that is opened again. */
export function guidanceFor({ steps, answer }: LessonPlan, attempt: Attempt): Guidance {
  const culprits = {
    queens: attempt.queens.filter((queen) => !hasSquare(answer, queen)),
    crosses: attempt.crosses.filter((cross) => hasSquare(answer, cross)),
  };
  const sound = crossedPosition(withoutPieces(attempt, culprits));
  const at = steps.findIndex(({ squares }) => openOf(squares, sound).length > 0);
  return {
    step: at < 0 ? undefined : remainderOf(steps[at], sound),
    number: at + 1,
    wrongQueen: culprits.queens.length > 0 ? mistakeHint(attempt, culprits, true) : undefined,
    wrongCross: culprits.crosses.at(-1),
  };
}

function remainderOf(step: LessonStep, position: Position): LessonStep {
  if (step.kind === 'last-square') return step;
  const squares = openOf(step.squares, position);
  const open = step.pattern.open.map((each) => openOf(each, position));
  return { ...step, squares, pattern: { ...step.pattern, open, crosses: squares } };
}

/** Nothing, while the player is rightly finishing alone. `way` picks one of the ways to fill Linked pairs. */
export function pictureOfGuidance(
  { step, wrongQueen, wrongCross }: Guidance,
  attempt: Attempt,
  way?: number,
): HintPicture | undefined {
  if (wrongQueen)
    return { ...pictureOfHint(wrongQueen, attempt.puzzle, 'why'), crosses: [], flagged: [wrongQueen.focus] };
  if (!step && !wrongCross) return undefined;
  const picture = step ? pictureOfStep(step, crossedPosition(attempt), way) : BLANK_PICTURE;
  return { ...picture, dotted: true, flagged: wrongCross ? [wrongCross] : [] };
}

function pictureOfStep(step: LessonStep, position: Position, way?: number): HintPicture {
  if (step.kind === 'pattern') {
    const picture = pictureOfHint(step, position, 'why', way);
    const taken = [...position.blocked, ...picture.queens.map(({ square }) => square)];
    return { ...picture, ringed: step.pattern.open.flat().filter((square) => !hasSquare(taken, square)) };
  }
  // The player finds the square, and sees what has closed the others.
  const picture = pictureOfHint(step, position, 'where');
  const attacks = picture.lit.flatMap((square) => {
    const by = position.queens.find((queen) => sharedZone(position, queen, square));
    return by && !hasSquare(position.blocked, square) ? { by, square } : [];
  });
  return { ...picture, attacks, lit: [...picture.lit, ...position.queens] };
}
