import * as v from 'valibot';
import type { Position } from '../board/position';
import { wholeNumber } from '../board/schema';
import { makeId } from '../id/id';
import { isListed } from './keeping';
import { outcomeOf, outcomeSchema } from '../records/records';
import type { SavedGame } from '../play/saved-game';

/** What lists and records need of a game, so that its file can stay shut. */
export const summarySchema = v.object({
  ...outcomeSchema.entries,
  helped: v.optional(v.boolean()),
  /** Left out while the game's file may be ahead of the summary. */
  shelf: v.optional(v.object({ playedAt: wholeNumber(0), listed: v.boolean() })),
});

export type Summary = v.InferOutput<typeof summarySchema>;

export function summaryOf(game: SavedGame): Summary {
  const { helped, playedAt } = game;
  return { ...outcomeOf(game), helped, shelf: { playedAt, listed: isListed(game) } };
}

/** Help belongs to the puzzle: what one game of it has shown, the player knows in every other. */
export function hadHelp(summaries: readonly Summary[], puzzle: Position): boolean {
  const id = makeId(puzzle);
  return summaries.some(({ puzzleId, helped }) => helped && puzzleId === id);
}
