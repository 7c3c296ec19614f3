import { unwrap, wrap } from '../envelope';
import { fail, ok, type Result } from '../result';
import { savedGameSchema, type SavedGame } from './saved-game';

/** What may stand before a pasted game. */
const OPENING = /^\s*(?:```\w*\s*)?(?=\{)/;

/** A saved game is known by its content, whatever it is called and in whatever order its keys stand. */
export function isGameFile(text: string): boolean {
  return OPENING.test(text) && (/"queenside"\s*:/.test(text) || /^[^{]*\{\s*"data"\s*:\s*\{/.test(text));
}

export function makeGameFile(game: SavedGame): string {
  return wrap(game);
}

export function parseGameFile(text: string): Result<SavedGame> {
  const game = unwrap(text.replace(OPENING, '').trimEnd().replace(/```$/, ''), savedGameSchema);
  if (game.status === 'read') return ok(game.value);
  return fail(
    game.status === 'newer'
      ? 'This game is from a newer Queenside. Update to open it.'
      : 'This saved game is damaged.',
  );
}
