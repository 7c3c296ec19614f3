import { freshAttempt, positionOf, type Attempt } from '@shared/board/attempt';
import { emptyPosition, type Position } from '@shared/board/position';
import { parseSize } from '@shared/board/size';
import { groupDigits, plural } from '@shared/words';
import { BadInput, orBadInput } from './bad-input';

/** For commander: `.argument(...BOARD_ARGUMENT)`. */
export const BOARD_ARGUMENT = [
  '<BOARD>',
  'a size, a file of boards, a saved game, - for standard input, or a puzzle ID',
] as const;

export interface Board {
  readonly position: Position;
  /** The same board, with its given queens apart from the player's own. */
  readonly attempt: Attempt;
  readonly title?: string;
  /** Where it starts in its text, if it came from one. */
  readonly line?: number;
}

export interface Boards {
  readonly total: number;
  /** Read as they are asked for, once. */
  readonly boards: Iterable<Board>;
}

const NUMBER = /^\s*(?:[-+−]?(?:\d+(?:\.\d*)?|\.\d+))?\s*$/;

/** Every board that a BOARD argument holds: at least one. Throws `BadInput`. */
export async function loadBoards(argument: string): Promise<Boards> {
  if (NUMBER.test(argument)) {
    return { total: 1, boards: [boardOf(freshAttempt(emptyPosition(orBadInput(parseSize(argument)))))] };
  }
  // A size needs no readers, and the command starts faster without them.
  const { loadWrittenBoards } = await import('./written-boards');
  return loadWrittenBoards(argument);
}

/** The one board that a BOARD argument holds. Throws `BadInput`. */
export async function loadBoard(argument: string): Promise<Board> {
  const { total, boards } = await loadBoards(argument);
  if (total > 1) throw new BadInput(`This command takes one board, but was given ${plural(total, 'board')}.`);
  const [board] = boards;
  return board;
}

/** Tells one board of a text from the others: `Board 2, "Mine" (line 7)`. */
export function boardName({ title, line = 1 }: Board, number: number): string {
  return `Board ${groupDigits(number)}${title ? `, "${title}"` : ''} (line ${groupDigits(line)})`;
}

export function boardOf(attempt: Attempt): Board {
  return { position: positionOf(attempt), attempt };
}
