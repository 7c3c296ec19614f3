import { outcomeOf } from '@shared/records/records';
import { gameIdSchema, type SavedGame } from '@shared/play/saved-game';
import { summaryOf, summarySchema, type Summary } from '@shared/library/summary';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { Document } from './document';
import type { Folder } from './folder';

/** A summary of each game, by its id. The games' files are the truth, and a lost index is built again from them. */
export class GameIndex {
  readonly #document: Document<Partial<Record<string, Summary>>>;

  constructor(folder: Folder) {
    const schema = v.record(gameIdSchema, summarySchema);
    this.#document = new Document(folder, { name: 'records', schema }, {});
  }

  entries(): [string, Summary][] {
    return Object.entries(this.#document.get()) as [string, Summary][];
  }

  isUpToDate(id: string): boolean {
    return this.#get(id)?.shelf !== undefined;
  }

  /** For a game that is not in play. */
  markFresh(game: SavedGame): void {
    this.#put(game.id, summaryOf(game));
  }

  /** For the game in play. Its summary is not rewritten at each move, so it says that the file may be ahead. */
  markStale(game: SavedGame): void {
    if (game.win ?? this.#get(game.id)) this.#put(game.id, outcomeOf(game));
  }

  /** For a game whose file has gone. Its win stays on record. */
  forget(id: string): void {
    const known = this.#get(id);
    this.#put(id, known?.win ? { ...known, shelf: { playedAt: 0, listed: false } } : undefined);
  }

  adopt(id: string, summary: Summary): void {
    if (!this.#get(id)) this.#put(id, summary);
  }

  #get(id: string): Summary | undefined {
    const index = this.#document.get();
    return Object.hasOwn(index, id) ? index[id] : undefined;
  }

  /** In place, because a copy for each game would make rebuilding the index quadratic. */
  #put(id: string, summary: Summary | undefined): void {
    if (isDeepStrictEqual(this.#get(id), summary)) return;
    const index = this.#document.get();
    if (summary) index[id] = summary;
    else Reflect.deleteProperty(index, id);
    this.#document.set(index);
  }
}
