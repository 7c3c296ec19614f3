import { positionOf, type Attempt } from '../board/attempt';
import { isSolved } from '../board/conflict';
import { compareSolutions, solutionOf } from '../board/position';
import { attemptWith, fixedSquares, moveBetween, NO_MARKS, replay, type Marks, type Move } from './move';
import type { GameFacts, SavedGame, Win } from './saved-game';

export interface Game extends SavedGame {
  /** What the moves in force have left on the board. */
  readonly marks: Marks;
}

export type GameStart = Pick<GameFacts, 'id' | 'source' | 'puzzle' | 'rating'>;

export function newGame(start: GameStart): Game {
  const history = { moves: [], cursor: 0, bookmark: null, marks: NO_MARKS };
  const record = {
    playedAt: 0,
    removed: false,
    paused: false,
    elapsedMs: 0,
    helped: false,
    win: null,
    found: [],
  };
  return { ...start, ...history, ...record };
}

/** The game with only its first `cursor` moves in force. */
export function seek(game: SavedGame, cursor = game.cursor): Game {
  return { ...game, cursor, marks: replay(game.moves.slice(0, cursor)) };
}

export function attemptOf({ puzzle, marks }: Game): Attempt {
  return attemptWith(puzzle, marks);
}

/** A move that changes nothing gives the same game back, so it costs no undo step. */
export function apply(game: Game, move: Move): Game {
  return moveTo(game, replay([move], game.marks));
}

function moveTo(game: Game, wanted: Marks): Game {
  const allowed = new Map(wanted);
  for (const index of fixedSquares(game.puzzle)) allowed.delete(index);
  const move = moveBetween(game.marks, allowed);
  if (Object.keys(move).length === 0) return game;
  const moves = [...game.moves.slice(0, game.cursor), move];
  return { ...game, moves, cursor: moves.length, marks: replay([move], game.marks) };
}

export function undo(game: Game): Game {
  return game.cursor > 0 ? seek(game, game.cursor - 1) : game;
}

export function redo(game: Game): Game {
  return game.cursor < game.moves.length ? seek(game, game.cursor + 1) : game;
}

export function restart(game: Game): Game {
  return moveTo(game, NO_MARKS);
}

export function setBookmark(game: Game): Game {
  return { ...game, bookmark: moveBetween(NO_MARKS, game.marks) };
}

export function returnToBookmark(game: Game): Game {
  return game.bookmark ? moveTo(game, replay([game.bookmark])) : game;
}

export function takeHelp(game: Game): Game {
  return game.helped ? game : { ...game, helped: true };
}

/** If the board is solved, notes the first win and, in unaided free play, the solution. */
export function noteWin(game: Game, when: Pick<Win, 'at' | 'day'>): Game {
  const position = positionOf(attemptOf(game));
  if (!isSolved(position)) return game;
  const { elapsedMs, helped, found, source } = game;
  const solution = solutionOf(position.queens);
  const collected =
    source.kind === 'free' && !helped && found.every((other) => compareSolutions(other, solution) !== 0);
  return {
    ...game,
    win: game.win ?? { ...when, elapsedMs, helped },
    found: collected ? [...found, solution] : found,
  };
}

/** A puzzle looked at for longer than this has been thought about. */
const GLANCE_MS = 10_000;

/** Nothing of the player's is in it: no move, no thought, and no board of their own. */
export function isUntouched({ moves, source, helped, elapsedMs }: SavedGame): boolean {
  if (moves.length > 0 || source.kind === 'custom') return false;
  return source.kind === 'free' || source.kind === 'lesson' || (!helped && elapsedMs < GLANCE_MS);
}
