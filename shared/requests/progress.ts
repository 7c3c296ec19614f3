import * as v from 'valibot';
import { wholeNumber } from '../board/schema';
import type { Day } from '../daily/day';
import type { Grade } from '../deduce/level';
import type { ShelvedGame } from '../library/shelf';
import { gameIdSchema } from '../play/saved-game';
import type { PastWin } from '../records/history';
import type { Review } from '../review/moments';
import type { WeakSpot } from '../review/weak-spot';
import type { Preferences } from '../stored/preferences';
import { takes } from './request';

export const HISTORY_PAGE = 24;

/** A win whose file has gone has no `game`. */
export interface HistoryPage {
  readonly wins: readonly (PastWin & { readonly game?: ShelvedGame })[];
  readonly total: number;
}

export interface BackupSummary {
  readonly name: string;
  readonly madeOn: Day;
  readonly games: number;
  readonly wins: number;
}

export const progressRequests = {
  review: takes(gameIdSchema).gives<Review>(),
  /** Takes the page's number, from 0. */
  history: takes(wholeNumber(0)).gives<HistoryPage>(),
  charts: takes(v.undefined()).gives<{ level: Grade; wins: PastWin[] }[]>(),
  weakSpot: takes(v.undefined()).gives<WeakSpot | undefined>(),
  /** These two give nothing if the player cancels. */
  backUp: takes(v.undefined()).gives<string | undefined>(),
  chooseBackup: takes(v.undefined()).gives<BackupSummary | undefined>(),
  /** Merges the backup that was chosen last, and says how many games it added or brought up to date. */
  restore: takes(v.undefined()).gives<{ changed: number; preferences: Preferences }, { fraction: number }>(),
};
