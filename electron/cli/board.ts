import { freshAttempt } from '@shared/board/attempt';
import { emptyPosition } from '@shared/board/position';
import { KINDS, parseKind, type Kind } from '@shared/board/rules';
import { parseSize } from '@shared/board/size';
import { READING_NAMES, type ReadingName } from '@shared/notation/ambiguity';
import { groupDigits, listOf, plural } from '@shared/words';
import { InvalidArgumentError, type Command } from 'commander';
import { BadInput, orBadInput } from './bad-input';
import { onlyBoard, type Board, type Boards } from './boards/loaded';

export interface BoardOptions {
  readonly kind?: Kind;
  readonly reading?: readonly ReadingName[];
}

const NUMBER = /^\s*(?:[-+−]?(?:\d+(?:\.\d*)?|\.\d+))?\s*$/;

/** Adds a command that takes a BOARD, with the options that say how to read one. */
export function boardCommand(program: Command, name: string): Command {
  const readings = listOf(READING_NAMES, 'or');
  const addReading = (text: string, chosen: ReadingName[] = []): ReadingName[] => {
    const reading = READING_NAMES.find((each) => each === text);
    if (!reading) throw new InvalidArgumentError(`Choose ${readings}.`);
    return [...chosen, reading];
  };
  return program
    .command(name)
    .argument(
      '<BOARD>',
      'a size, a file of boards, a saved game, a picture, - for standard input, or a puzzle ID',
    )
    .option('--kind <KIND>', `play it as ${listOf(KINDS, 'or')}`, (text) => orBadInput(parseKind(text)))
    .option('--reading <NAME>', `how to read an ambiguous board: ${readings}`, addReading);
}

/** Every board that a BOARD argument holds: at least one. Throws `BadInput`. */
export async function loadBoards(
  argument: string,
  { kind, reading = [] }: BoardOptions,
  expectsSlips = false,
): Promise<Boards> {
  if (NUMBER.test(argument))
    return onlyBoard(freshAttempt(emptyPosition(orBadInput(parseSize(argument)))), kind);
  // A size needs no readers, and the command starts faster without them.
  const { loadWrittenBoards } = await import('./boards/written');
  return loadWrittenBoards(argument, kind, reading, expectsSlips);
}

/** The one board that a BOARD argument holds. Throws `BadInput`. */
export async function loadBoard(argument: string, options: BoardOptions): Promise<Board> {
  const { total, boards } = await loadBoards(argument, options);
  if (total > 1) throw new BadInput(`This command takes one board, but was given ${plural(total, 'board')}.`);
  const [board] = boards;
  return board;
}

/** Tells one board of a text from the others: `Board 2, "Mine" (line 7)`. */
export function boardName({ title, line = 1 }: Board, number: number): string {
  return `Board ${groupDigits(number)}${title ? `, "${title}"` : ''} (line ${groupDigits(line)})`;
}
