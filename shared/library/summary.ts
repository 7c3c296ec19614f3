import * as v from 'valibot';
import { wholeNumber } from '../board/schema';
import { isHelped } from '../play/help';
import { isListed } from './keeping';
import { outcomeOf, outcomeSchema } from '../records/records';
import type { SavedGame } from '../play/saved-game';

/** What lists and records need of a game, so that its file need not be read. */
export const summarySchema = v.object({
  ...outcomeSchema.entries,
  helped: v.optional(v.boolean()),
  /** Left out while the game's file may be newer than the summary. */
  shelf: v.optional(v.object({ playedAt: wholeNumber(0), listed: v.boolean() })),
});

export type Summary = v.InferOutput<typeof summarySchema>;

export function summaryOf(game: SavedGame): Summary {
  return {
    ...outcomeOf(game),
    helped: isHelped(game),
    shelf: { playedAt: game.playedAt, listed: isListed(game) },
  };
}
