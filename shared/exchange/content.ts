import type { SavedGame } from '../play/saved-game';
import type { BoardList } from '../notation/board-list';
import type { Result } from '../result';

/** A file's bytes, or pasted text. */
export type Content = Uint8Array | string;

/** What came from outside. The name is a file's, and empty for a paste. */
export interface Incoming {
  readonly name: string;
  readonly content: Content;
}

/** A saved game, or a text with its boards or the reason why they cannot be read. */
export type TakenIn =
  { readonly game: SavedGame } | { readonly excerpt: Excerpt; readonly boards: Result<BoardList> };

/** As much of a text as is shown beside its boards. */
export interface Excerpt {
  readonly text: string;
  readonly whole: boolean;
}

/** A longer text would make a text box slow. */
const LONGEST_WHOLE = 50_000;

export function excerptOf(text: string): Excerpt {
  return text.length > LONGEST_WHOLE
    ? { text: `${text.slice(0, 2000)}\n…`, whole: false }
    : { text, whole: true };
}
