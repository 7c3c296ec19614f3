import * as v from 'valibot';
import type { Solution } from '../board/position';
import { sizeSchema, wholeNumber } from '../board/schema';
import { gameUpdateSchema } from '../play/game-update';
import type { Records } from '../records/records';
import { dailySchema, gameIdSchema, type SavedGame } from '../play/saved-game';
import { intentSchema, topicSchema } from '../library/intent';
import type { Shelf, ShelvedGame } from '../library/shelf';
import { preferencesSchema, type Preferences } from '../stored/preferences';
import { takes } from './request';

/** All that the first screen needs. */
export interface Session {
  readonly game: SavedGame;
  readonly preferences: Preferences;
}

export const storageRequests = {
  resume: takes(v.undefined()).gives<Session>(),
  savePreferences: takes(preferencesSchema).gives(),
  /** The game saved last is the one that the next launch opens. */
  saveGame: takes(gameUpdateSchema).gives(),
  openGame: takes(intentSchema).gives<SavedGame>(),
  /** These two also start making the board, so that it is ready to open. */
  dailyGame: takes(dailySchema).gives<ShelvedGame | undefined>(),
  preparePractice: takes(topicSchema).gives(),
  /** Takes the most games to give, and the removed ones that are to keep their places. */
  listGames: takes(v.object({ count: wholeNumber(1), keep: v.array(gameIdSchema) })).gives<Shelf>(),
  setRemoved: takes(v.object({ id: gameIdSchema, removed: v.boolean() })).gives(),
  records: takes(v.undefined()).gives<Records>(),
  collection: takes(sizeSchema).gives<Solution[]>(),
};
