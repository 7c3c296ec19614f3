import type { Attempt } from '../board/attempt';
import { isSolved } from '../board/conflict';
import type { Position } from '../board/position';
import type { Daily } from '../daily/daily';
import { samePuzzle } from '../id/same-puzzle';
import { apply, newGame, seek, type Game, type GameStart } from '../play/game';
import { gameName } from '../wording/game-name';
import { isOnJourney, journeySource } from './journey';
import { isFinished } from './keeping';
import { moveOf } from '../play/move';
import type { SavedGame, Source } from '../play/saved-game';

// Which game a board or a file becomes. `earlier` is always the latest stored game of the same puzzle.

/** The same puzzle again is the same game, with its clock and its help, unless it brings queens of its own. */
export function resumes(earlier: SavedGame, { queens }: Attempt): boolean {
  return queens.length === 0 && !isFinished(earlier) && !earlier.win?.imported;
}

/** Queens that arrive already placed are a head start, which no record should count as clean. */
export function gameFrom(start: GameStart, { queens }: Attempt): Game {
  const helped = queens.length > 0 || isSolved(start.puzzle);
  return { ...apply(newGame(start), moveOf({ queen: queens }, start.puzzle.size)), helped };
}

/** A daily puzzle or a journey board is still that, however it is opened. */
export function knownSource(puzzle: Position, earlier: SavedGame | undefined): Source | undefined {
  return earlier?.source.kind === 'daily' ? earlier.source : journeySource(puzzle);
}

/** A day's puzzle has one game, which keeps it whatever becomes of the generator. */
export function dailyId({ day, warmUp }: Daily): string {
  return `${warmUp ? 'warm-up' : 'daily'}-${day}`;
}

const COPY = '-copy-';

/** Where a file's copies are stored. It opens as the one with its history, or else takes the first free id. */
export function copyId({ id }: SavedGame, copy: number): string {
  return `${id.slice(0, 50)}${COPY}${copy}`;
}

export function sameHistory(one: SavedGame, other: SavedGame): boolean {
  const history = ({ moves, cursor }: SavedGame): string => JSON.stringify([cursor, moves]);
  return history(one) === history(other) && samePuzzle(one.puzzle, other.puzzle);
}

/** Whether a file was saved from this stored game. Everyone's daily has the same id, and so have copies of one file. */
export function isOwnFile(file: SavedGame, original: SavedGame | undefined): boolean {
  if (!original) return false;
  if (file.source.kind !== 'daily' && !file.id.includes(COPY)) return true;
  return JSON.stringify(file.moves) === JSON.stringify(original.moves.slice(0, file.moves.length));
}

/** Anyone can write in a file that it is a daily or on the journey, and the game that it leads back to is not here. */
export function believed(claimed: Source): Source {
  if (claimed.kind === 'daily') return { kind: 'custom', title: gameName(claimed) };
  if (claimed.kind === 'practice') return { kind: 'practice', technique: claimed.technique };
  return isOnJourney(claimed) ? { kind: 'custom', title: 'Saved game' } : claimed;
}

/**
 * A file's game, beside the stored `original`. It brings no record, undoes neither time nor help,
 * and is helped if its moves may be someone else's.
 */
export function copyOfFile(
  file: SavedGame,
  start: { id: string; source?: Source },
  original?: SavedGame,
): Game {
  return seek({
    ...file,
    id: start.id,
    source: start.source ?? believed(file.source),
    elapsedMs: Math.max(file.elapsedMs, original?.elapsedMs ?? 0),
    helped: file.helped || Boolean(original?.helped) || !isOwnFile(file, original),
    hints: Math.max(file.hints, original?.hints ?? 0),
    win: file.win && { ...file.win, imported: true },
    found: [],
  });
}
