import type { Kind } from '../board/rules';
import type { Grade } from '../deduce/level';
import { stepWithId } from '../journey/steps';
import type { Win } from '../play/saved-game';
import { firstWins, type Outcome } from './records';

/** A puzzle's first win. */
export interface PastWin extends Win {
  /** Of its game. */
  readonly id: string;
  readonly kind: Kind;
  readonly size: number;
  /** None for a puzzle that sets no record. */
  readonly level?: Grade;
}

/** How many wins a level's chart shows. */
export const CHARTED = 20;

/** The puzzles that have been won, the latest first. Free play and exercises are left out. */
export function historyOf(outcomes: readonly (Outcome & { id: string })[]): PastWin[] {
  const wins = firstWins(outcomes).flatMap(({ id, kind, size, category, puzzleId, win }) => {
    const step = stepWithId(puzzleId);
    if (category === 'free' || (!category && (!step || step.lesson !== undefined))) return [];
    return { ...win, id, kind, size, level: category ?? undefined };
  });
  return wins.reverse();
}

/** The latest wins of a level, oldest first. */
export function chartOf(history: readonly PastWin[], level: Grade): PastWin[] {
  return history
    .filter((win) => win.level === level)
    .slice(0, CHARTED)
    .reverse();
}
