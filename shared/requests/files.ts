import * as v from 'valibot';
import { wholeNumber } from '../board/schema';
import type { SavedGame } from '../game/saved-game';
import type { ReadBoards } from '../notation/read';
import type { Result } from '../result';
import { takes } from './request';

/** What a file held: a whole game, or text in which to look for boards. */
export type Incoming = { readonly game: SavedGame } | { readonly name: string; readonly text: string };

export const fileRequests = {
  copyText: takes(v.string()).gives(),
  /** Nothing, if the player cancels. */
  openFile: takes(v.undefined()).gives<Incoming | undefined>(),
  readDropped: takes(v.object({ name: v.string(), bytes: v.instance(Uint8Array) })).gives<Incoming>(),
  readBoards: takes(v.object({ text: v.string(), from: wholeNumber(0), count: wholeNumber(1) })).gives<
    Result<ReadBoards>
  >(),
  /** Writes the game that was saved last. These two give the file's name, unless the player cancels. */
  saveGameAs: takes(v.undefined()).gives<string | undefined>(),
  savePdf: takes(v.undefined()).gives<string | undefined>(),
  print: takes(v.undefined()).gives(),
};
