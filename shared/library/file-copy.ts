import { samePuzzle } from '../id/same-puzzle';
import { withHelp } from '../play/help';
import type { SavedGame, Source } from '../play/saved-game';
import { startsWith } from './merge';

// A `.queens` file never overwrites a stored game: unless the two agree, it becomes a copy.

/** Many players have games with these ids: the copies of one file, and the dailies of older files. */
const COMMON_ID = /-copy-|^(daily|warm-up)-/;

/** Where a file's copies are stored. It opens as the one with its history, or else takes the first free id. */
export function copyId({ id }: SavedGame, copy: number): string {
  return `${id.slice(0, 50)}-copy-${copy}`;
}

export function sameHistory(one: SavedGame, other: SavedGame): boolean {
  const history = ({ moves, cursor }: SavedGame): string => JSON.stringify([cursor, moves]);
  return history(one) === history(other) && samePuzzle(one.puzzle, other.puzzle);
}

/** Whether a file was saved from this stored game. */
export function isOwnFile(file: SavedGame, original: SavedGame): boolean {
  return !COMMON_ID.test(file.id) || startsWith(original.moves, file.moves);
}

/** Anyone can write in a file that it is a daily or on the journey, and the game that it leads back to is not here. */
export function trustedSource(claimed: Source): Source {
  if (claimed.kind === 'practice') return { kind: 'practice', technique: claimed.technique };
  return ['daily', 'journey', 'retry'].includes(claimed.kind) ? { kind: 'custom', from: 'file' } : claimed;
}

/**
 * A file's game, beside the stored `original`. It brings no record, undoes neither time nor help,
 * and has a head start if its moves may be someone else's.
 */
export function copyOfFile(
  file: SavedGame,
  start: Pick<SavedGame, 'id' | 'source' | 'begun'>,
  original?: SavedGame,
): SavedGame {
  const own = original && isOwnFile(file, original);
  const copy = {
    ...file,
    ...start,
    begun: own ? original.begun : start.begun,
    elapsedMs: Math.max(file.elapsedMs, original?.elapsedMs ?? 0),
    win: file.win && { ...file.win, imported: true as const },
    found: [],
  };
  return withHelp(copy, ...(own ? original.help : [{ kind: 'head-start' } as const]));
}
