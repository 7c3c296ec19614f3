import type { SavedGame } from '../play/saved-game';
import type { BoardList } from '../notation/board-list';
import type { PictureReading } from '../picture/read-picture';
import type { Unreadable } from './unreadable';

/** A file's bytes, or pasted text. */
export type Content = Uint8Array | string;

/** A file whose bytes the main process holds. The page never gets them, since it may run without a sandbox. */
export interface HeldFile {
  readonly ticket: number;
  readonly length: number;
  readonly isPicture: boolean;
}

/** What came from outside. The name is a file's, and empty for a paste. */
export interface Incoming {
  readonly name: string;
  readonly content: HeldFile | string;
}

/** A text that was read comes back with an excerpt, whether or not it has boards. */
export type TakenIn =
  | { readonly game: SavedGame }
  | { readonly picture: PictureReading }
  | { readonly boards: BoardList; readonly excerpt: Excerpt }
  | { readonly unreadable: Unreadable; readonly excerpt: Excerpt }
  | { readonly unreadable: Unreadable };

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
