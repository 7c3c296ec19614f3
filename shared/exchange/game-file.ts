import * as v from 'valibot';
import { unwrap, wrap } from '../stored/envelope';
import { fail, ok, type Result } from '../result';
import { savedGameSchema, type SavedGame } from '../play/saved-game';
import type { Unreadable } from './unreadable';

/** A move that recurs costs next to nothing, so it counts once. Only drags can add up to this many. */
const MOST_MOVES = 50_000;

/** What may stand around a pasted game: a caption or a shell's prompt, and a code fence. */
const OPENING = /^\s*(?:(?:[^\s{]{0,99}\$ [^\n{]{0,200}|[^\s{][^\n{]{0,99}:)\r?\n\s*)?(?:```\w*\s*)?(?=\{)/;
const CLOSING = /(?<=\})\s*(?:```|[^\n}]{0,99}\$)\s*$/;

/** A saved game is known by its content, whatever it is called and in whatever order its keys stand. */
export function isGameFile(text: string): boolean {
  return OPENING.test(text) && (/"queenside"\s*:/.test(text) || /^[^{]*\{\s*"data"\s*:\s*\{/.test(text));
}

export function makeGameFile(game: SavedGame): string {
  return wrap(game);
}

export function parseGameFile(text: string): Result<SavedGame, Unreadable> {
  const file = unwrap(text.replace(OPENING, '').replace(CLOSING, ''), v.looseObject({}));
  if (file.status === 'newer') return fail(['newer-game']);
  if (file.status !== 'read') return fail(['damaged-game']);
  if (hasTooManyMoves(file.value.moves)) return fail(['too-many-moves', MOST_MOVES]);
  const game = v.safeParse(savedGameSchema, file.value, { abortEarly: true });
  return game.success ? ok(game.output) : fail(['damaged-game']);
}

function hasTooManyMoves(moves: unknown): boolean {
  const seen = new Set<string>();
  const isOneTooMany = (move: unknown): boolean => seen.add(JSON.stringify(move)).size > MOST_MOVES;
  return Array.isArray(moves) && moves.length > MOST_MOVES && moves.some(isOneTooMany);
}
