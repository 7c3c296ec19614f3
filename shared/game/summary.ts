import * as v from 'valibot';
import { wholeNumber } from '../board/schema';
import { isListed } from './keeping';
import { outcomeOf, outcomeSchema } from './records';
import type { SavedGame } from './saved-game';

/** What lists and records need of a game, so that its file can stay shut. */
export const summarySchema = v.object({
  ...outcomeSchema.entries,
  /** Left out while the game's file may be ahead of the summary. */
  shelf: v.optional(v.object({ playedAt: wholeNumber(0), listed: v.boolean() })),
});

export type Summary = v.InferOutput<typeof summarySchema>;

export function summaryOf(game: SavedGame): Summary {
  return { ...outcomeOf(game), shelf: { playedAt: game.playedAt, listed: isListed(game) } };
}
