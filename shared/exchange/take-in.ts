import { isGameFile, parseGameFile } from './game-file';
import { BoardListBuilder } from '../notation/board-list';
import { decodeText } from '../notation/decode';
import { MAX_TEXT } from '../notation/limit';
import { readBoards } from '../notation/readers/read';
import type { ReadBoard } from '../notation/reading';
import { excerptOf, type Content, type TakenIn } from './content';

/**
 * The one way in for text of any source, for the app and the command. The text is read once. `adjust` sees each
 * board as it is found, and may change it, leave it out, or end the reading by throwing. Where slips are
 * expected, damaged boards stay in the list.
 */
export function takeIn(
  content: Content,
  adjust = (board: ReadBoard): ReadBoard | undefined => board,
  expectsSlips = true,
): TakenIn {
  if (content.length > MAX_TEXT) return { unreadable: ['too-much-text'] };
  const text = typeof content === 'string' ? content : decodeText(content);
  if (isGameFile(text)) {
    const game = parseGameFile(text);
    return game.ok ? { game: game.value } : { unreadable: game.error };
  }
  const list = new BoardListBuilder();
  const read = readBoards(text, (board) => list.add(adjust(board)), expectsSlips);
  const excerpt = excerptOf(text);
  if (read.ok) return { boards: list.build(read.value), excerpt };
  return { unreadable: ['misread', read.error.fault, read.error.line], excerpt };
}
