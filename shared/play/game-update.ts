import * as v from 'valibot';
import { wholeNumber } from '../board/schema';
import { fail, ok, type Result } from '../result';
import { isHelped, withHelp } from './help';
import { gameFactsSchema, movesSchema, movesFit, timelineSchema, type SavedGame } from './saved-game';

/** A game told as a change to its last saved state, so that a long history makes a move no slower. */
export const gameUpdateSchema = v.object({
  facts: gameFactsSchema,
  keptMoves: wholeNumber(0),
  newMoves: movesSchema,
  /** A timeline only grows, so this is what follows on the saved one. Without `grows` it is all of it. */
  timeline: v.object({ ...timelineSchema.entries, grows: v.boolean() }),
});

export type GameUpdate = v.InferOutput<typeof gameUpdateSchema>;

export function updateBetween(before: SavedGame | undefined, game: SavedGame): GameUpdate {
  const earlier = before?.id === game.id ? before.moves : [];
  const firstNew = game.moves === earlier ? -1 : game.moves.findIndex((move, at) => move !== earlier[at]);
  const keptMoves = firstNew < 0 ? game.moves.length : firstNew;
  const known = before?.id === game.id ? before.timeline : undefined;
  const timeline = {
    grows: known !== undefined,
    moves: game.timeline.moves.slice(known?.moves.length),
    times: game.timeline.times.slice(known?.times.length),
  };
  return { facts: factsOf(game), keptMoves, newMoves: game.moves.slice(keptMoves), timeline };
}

export function applyUpdate(before: SavedGame | undefined, update: GameUpdate): Result<SavedGame> {
  const { facts, keptMoves, newMoves } = update;
  const earlier = before?.id === facts.id ? before.moves : [];
  const same = keptMoves === earlier.length && newMoves.length === 0;
  const moves = same ? earlier : earlier.slice(0, keptMoves).concat(newMoves);
  const fits =
    keptMoves <= earlier.length &&
    facts.cursor <= moves.length &&
    movesFit(facts.puzzle, [...newMoves, ...update.timeline.moves, facts.bookmark ?? {}]);
  if (!fits) return fail('These moves do not fit the saved game.');
  const next = { ...facts, moves, timeline: grown(before?.timeline, update.timeline) };
  if (before?.id !== facts.id) return ok(next);
  // The window may have sent this before it heard of an amendment. A stored win never changes.
  const game = amended(next, before);
  const helped = isHelped(game) || game.win?.helped === true;
  return ok({ ...game, win: before.win ?? (game.win && { ...game.win, helped }) });
}

type Timeline = SavedGame['timeline'];

function grown(before: Timeline | undefined, { grows, moves, times }: GameUpdate['timeline']): Timeline {
  if (!grows || !before) return { moves, times };
  return moves.length === 0
    ? before
    : { moves: before.moves.concat(moves), times: before.times.concat(times) };
}

/** What the library has changed in a game. */
export type Amendment = Pick<SavedGame, 'id' | 'help' | 'source'>;

/** Help is never taken back, and a daily stays one. */
export function amended<Some extends SavedGame>(game: Some, { help, source }: Amendment): Some {
  const known = source.kind === 'daily' && game.source.kind !== 'daily';
  return withHelp(known ? { ...game, source } : game, ...help);
}

/** Whether `game`, which `applyUpdate` made from `before`, differs from it in nothing but its time. */
export function onlyTimePassed(before: SavedGame, game: SavedGame): boolean {
  const rest = (each: SavedGame): string => JSON.stringify({ ...factsOf(each), elapsedMs: 0, playedAt: 0 });
  return before.moves === game.moves && rest(before) === rest(game);
}

function factsOf(game: SavedGame): GameUpdate['facts'] {
  const names = Object.keys(gameFactsSchema.entries) as (keyof SavedGame)[];
  return Object.fromEntries(names.map((name) => [name, game[name]])) as GameUpdate['facts'];
}
