import { unwrap, wrap } from '../envelope';
import { fail, ok, type Result } from '../result';
import { savedGameSchema, type SavedGame } from './saved-game';

/** A `.queens` file is known by how it starts, whatever it is called. */
export function isGameFile(text: string): boolean {
  return /^\s*\{\s*"queenside"/.test(text);
}

export function makeGameFile(game: SavedGame): string {
  return wrap(game);
}

export function parseGameFile(text: string): Result<SavedGame> {
  const game = unwrap(text, savedGameSchema);
  if (game.status === 'read') return ok(game.value);
  return fail(
    game.status === 'newer'
      ? 'This game is from a newer Queenside. Update to open it.'
      : 'This saved game is damaged.',
  );
}
