import * as v from 'valibot';
import type { Solution } from '../board/position';
import { positionSchema, sizeSchema, wholeNumber } from '../board/schema';
import { gameUpdateSchema } from '../play/game-update';
import type { Records } from '../records/records';
import { gameIdSchema, type SavedGame } from '../play/saved-game';
import type { Shelf } from '../library/shelf';
import { preferencesSchema, type Preferences } from '../stored/preferences';
import { takes } from './request';

/** All that the first screen needs. */
export interface Session {
  readonly game?: SavedGame;
  readonly preferences: Preferences;
}

export const storageRequests = {
  resume: takes(v.undefined()).gives<Session>(),
  savePreferences: takes(preferencesSchema).gives(),
  /** The game saved last is the one that the next launch opens. */
  saveGame: takes(gameUpdateSchema).gives(),
  loadGame: takes(gameIdSchema).gives<SavedGame | undefined>(),
  findGame: takes(positionSchema).gives<SavedGame | undefined>(),
  hadHelp: takes(positionSchema).gives<boolean>(),
  /** Takes the most games to give. */
  listGames: takes(wholeNumber(1)).gives<Shelf>(),
  setRemoved: takes(v.object({ id: gameIdSchema, removed: v.boolean() })).gives(),
  records: takes(v.undefined()).gives<Records>(),
  collection: takes(sizeSchema).gives<Solution[]>(),
};
