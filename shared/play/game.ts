import type { Attempt } from '../board/attempt';
import { emptyPosition } from '../board/position';
import {
  attemptWith,
  fixedSquares,
  moveBetween,
  NO_MARKS,
  replay,
  squaresOf,
  type Marks,
  type Move,
} from './move';
import type { GameFacts, SavedGame } from './saved-game';

export interface Game extends SavedGame {
  /** What the moves in force have left on the board. */
  readonly marks: Marks;
}

export type GameStart = Pick<GameFacts, 'id' | 'source' | 'puzzle' | 'rating' | 'design' | 'begun'>;

/** Of the board that a first launch shows. */
export const FIRST_SIZE = 8;

export function newGame(start: GameStart): Game {
  const history = {
    moves: [],
    cursor: 0,
    bookmark: null,
    timeline: { moves: [], times: [] },
    marks: NO_MARKS,
  };
  const record = {
    playedAt: 0,
    removed: false,
    paused: false,
    kept: false,
    elapsedMs: 0,
    help: [],
    win: null,
    found: [],
  };
  return { ...start, ...history, ...record };
}

export function freePlay(id: string, size: number): Game {
  return newGame({ id, source: { kind: 'free' }, puzzle: emptyPosition(size), rating: null });
}

/** The game with only its first `cursor` moves in force. */
export function seek(game: SavedGame, cursor = game.cursor): Game {
  return { ...game, cursor, marks: replay(game.moves.slice(0, cursor)) };
}

export function attemptOf({ puzzle, marks }: Pick<Game, 'puzzle' | 'marks'>): Attempt {
  return attemptWith(puzzle, marks);
}

/** A move that changes nothing gives the same game back, so it costs no undo step. */
export function apply(game: Game, move: Move): Game {
  return moveTo(game, replay([move], game.marks));
}

/** The same, but a queen replaces a last move that only crossed her square, so a double click is one undo step. */
export function applyOverCross(game: Game, move: Move): Game {
  const last = game.cursor > 0 ? game.moves[game.cursor - 1] : {};
  const replaces = last.cross && move.queen && new Set([last, move].flatMap(squaresOf)).size === 1;
  return apply(replaces ? undo(game) : game, move);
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

export function togglePause(game: Game): Game {
  return { ...game, paused: !game.paused, kept: true };
}
