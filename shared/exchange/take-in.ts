import { isGameFile, parseGameFile } from './game-file';
import { BoardListBuilder } from '../notation/board-list';
import { decodeText } from '../notation/decode';
import { MAX_TEXT, TOO_MUCH_TEXT } from '../notation/limit';
import { readBoards } from '../notation/readers/read';
import type { ReadBoard } from '../notation/reading';
import { fail, ok, type Result } from '../result';
import { excerptOf, type Content, type TakenText } from './content';

/**
 * The one way in for text of any source, for the app and the command. The text is read once. `settle` sees each
 * board as it is found, and may change it, leave it out, or end the reading by throwing. Where slips are
 * expected, damaged boards stay in the list.
 */
export function takeIn(
  content: Content,
  settle = (board: ReadBoard): ReadBoard | undefined => board,
  expectsSlips = true,
): Result<TakenText> {
  if (content.length > MAX_TEXT) return fail(TOO_MUCH_TEXT);
  const text = typeof content === 'string' ? content : decodeText(content);
  if (isGameFile(text)) {
    const game = parseGameFile(text);
    return game.ok ? ok({ game: game.value }) : game;
  }
  const list = new BoardListBuilder();
  const read = readBoards(text, (board) => list.add(settle(board)), expectsSlips);
  return ok({ excerpt: excerptOf(text), boards: read.ok ? ok(list.build(read.value)) : read });
}
