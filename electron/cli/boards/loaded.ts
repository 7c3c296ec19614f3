import { positionOf, type Attempt } from '@shared/board/attempt';
import type { Position } from '@shared/board/position';
import type { Kind } from '@shared/board/rules';
import type { ListEntry } from '@shared/gallery/marking';
import { asKind } from '@shared/notation/reading';
import type { UnreadLines } from '@shared/notation/unread';
import { orBadInput } from '../bad-input';

export interface Board {
  readonly position: Position;
  /** The same board, with its given queens apart from the player's own. */
  readonly attempt: Attempt;
  /** Without regions of its own, a No touching board has one for each row, which is not to be shown. */
  readonly hasOwnRegions: boolean;
  readonly title?: string;
  /** Where it starts in its text, if it came from one. */
  readonly line?: number;
}

export interface Boards {
  readonly total: number;
  /** Unpacked as they are asked for, once. */
  readonly boards: Iterable<Board>;
  /** The same boards as a list to be marked, with any that are damaged. */
  readonly entries: () => Iterable<ListEntry>;
  readonly unread?: UnreadLines;
}

/** Crosses are the player's notes, and no command can show them. */
export function boardOfKind(written: Attempt, kind: Kind | undefined): Board {
  const position = orBadInput(asKind(positionOf(written), kind));
  const attempt = {
    puzzle: { ...position, queens: written.puzzle.queens },
    queens: written.queens,
    crosses: [],
  };
  return { position, attempt, hasOwnRegions: written.puzzle.regions !== undefined };
}

export function onlyBoard(written: Attempt, kind: Kind | undefined): Boards {
  const board = boardOfKind(written, kind);
  return { total: 1, boards: [board], entries: () => [board.position] };
}
