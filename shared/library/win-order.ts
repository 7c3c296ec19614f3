import { clamp } from '../range';
import type { Outcome } from '../records/records';
import type { SavedGame } from '../play/saved-game';

// Records count a puzzle's first win. The system's clock can be set back, so it alone must not say which that is.

/** The game with a new win placed after every win before it. A win that was stored `before` keeps its place. */
export function withWinInOrder(
  game: SavedGame,
  before: SavedGame | undefined,
  outcomes: () => readonly Outcome[],
): SavedGame {
  const { win } = game;
  if (!win || before?.win) return game;
  const latest = outcomes().reduce((at, other) => Math.max(at, other.win?.at ?? -1), -1);
  return { ...game, win: { ...win, at: clamp(latest + 1, win.at, Number.MAX_SAFE_INTEGER) } };
}

export function inOrderOfWins<Each extends Pick<Outcome, 'win'>>(games: readonly Each[]): Each[] {
  return games.toSorted((a, b) => (a.win?.at ?? 0) - (b.win?.at ?? 0));
}
