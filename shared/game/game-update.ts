import * as v from 'valibot';
import { wholeNumber } from '../board/schema';
import { fail, ok, type Result } from '../result';
import { gameFactsSchema, moveSchema, movesFit, type SavedGame } from './saved-game';

/** A game told as a change to its last saved state, so that a long history makes a move no slower. */
export const gameUpdateSchema = v.object({
  facts: gameFactsSchema,
  keptMoves: wholeNumber(0),
  newMoves: v.array(moveSchema),
});

export type GameUpdate = v.InferOutput<typeof gameUpdateSchema>;

export function updateBetween(before: SavedGame | undefined, game: SavedGame): GameUpdate {
  const earlier = before?.id === game.id ? before.moves : [];
  // Histories that share a move share all that came before it.
  const keptMoves = game.moves.findLastIndex((move, at) => move === earlier[at]) + 1;
  const names = Object.keys(gameFactsSchema.entries) as (keyof SavedGame)[];
  const facts = Object.fromEntries(names.map((name) => [name, game[name]])) as GameUpdate['facts'];
  return { facts, keptMoves, newMoves: game.moves.slice(keptMoves) };
}

export function applyUpdate(before: SavedGame | undefined, update: GameUpdate): Result<SavedGame> {
  const { facts, keptMoves, newMoves } = update;
  const kept = before?.id === facts.id ? before.moves.slice(0, keptMoves) : [];
  const moves = [...kept, ...newMoves];
  const fits =
    kept.length === keptMoves &&
    facts.cursor <= moves.length &&
    movesFit(facts.puzzle, [...newMoves, facts.bookmark ?? {}]);
  return fits ? ok({ ...facts, moves }) : fail('These moves do not fit the saved game.');
}
