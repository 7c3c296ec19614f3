import { applyUpdate, onlyTimePassed, type GameUpdate } from '@shared/play/game-update';
import { isDroppable } from '@shared/library/keeping';
import { gameIdSchema, savedGameSchema, type SavedGame } from '@shared/play/saved-game';
import { shelved, type Shelf } from '@shared/library/shelf';
import { summaryOf, type Summary } from '@shared/library/summary';
import { inOrderOfWins, withWinInOrder } from '@shared/library/win-order';
import { valueOf } from '@shared/result';
import { setImmediate as nextTurn } from 'node:timers/promises';
import * as v from 'valibot';
import { Document } from './document';
import type { Folder } from './folder';
import { GameIndex } from './game-index';
import type { Entry } from './stored-file';

export const GAMES_SUBFOLDER = 'games';

/** The clock alone may wait this long to be written, for each move that would be written with it. */
const CLOCK_DELAY_MS = 5;

function entryOf(id: string): Entry<SavedGame> {
  const schema = v.pipe(
    savedGameSchema,
    v.check((game) => game.id === id),
  );
  return { name: `${GAMES_SUBFOLDER}/${id}`, what: 'A saved game', schema };
}

/** Every game, one file each. Lists and records come from the index, and open only the files that they show. */
export class Games {
  readonly #folder: Folder;
  readonly #currentId: Document<string | null>;
  readonly #index: GameIndex;
  #current: SavedGame | undefined;
  #resumed = false;
  /** The games that the index has yet to account for. The folder is listed once. */
  #unindexed: Set<string> | undefined;

  constructor(folder: Folder) {
    this.#folder = folder;
    this.#index = new GameIndex(folder);
    const schema = v.nullable(gameIdSchema);
    this.#currentId = new Document(
      folder,
      { name: 'current', what: 'The note of your last game', schema },
      null,
    );
  }

  current(): SavedGame | undefined {
    if (!this.#resumed) this.#current = this.#lastPlayed();
    this.#resumed = true;
    return this.#current;
  }

  /** Nothing only if there is no such game, so that one which cannot be read is never begun afresh. */
  load(id: string): SavedGame | undefined {
    const game = this.find(id);
    if (!game && this.#folder.isUnavailable(entryOf(id)))
      throw new Error('That saved game cannot be read just now.');
    return game;
  }

  need(id: string): SavedGame {
    const game = this.load(id);
    if (!game) throw new Error('That game is no longer there.');
    return game;
  }

  /** Nothing also for a game that cannot be read. */
  find(id: string): SavedGame | undefined {
    return this.current()?.id === id ? this.#current : this.#folder.read(entryOf(id));
  }

  has(id: string): boolean {
    return this.find(id) !== undefined || this.#folder.isUnavailable(entryOf(id));
  }

  /** Saves a game and makes it the current one. */
  save(update: GameUpdate): void {
    const left = this.current();
    const before = this.find(update.facts.id);
    const game = withWinInOrder(valueOf(applyUpdate(before, update)), before, () =>
      this.#summaries().map(([, summary]) => summary),
    );
    const idle = left !== undefined && onlyTimePassed(left, game);
    this.#folder.write(entryOf(game.id), game, { withinMs: idle ? game.moves.length * CLOCK_DELAY_MS : 0 });
    this.#current = game;
    if (left?.id !== game.id) this.#switch(left, game);
    else if (game.win) this.#index.markStale(game);
  }

  /** Changes a stored game, in play or not, and gives it if that made a difference. */
  amend(id: string, edit: (game: SavedGame) => SavedGame): SavedGame | undefined {
    const stored = this.load(id);
    const game = stored && edit(stored);
    if (!game || game === stored) return undefined;
    this.#folder.write(entryOf(id), game);
    if (this.#current?.id === id) this.#index.markStale((this.#current = game));
    else this.#index.markFresh(game);
    return game;
  }

  /** The games whose summaries pass the test, the latest first. */
  async where(test: (summary: Summary) => boolean, most = Infinity): Promise<SavedGame[]> {
    return this.#readSome(await this.#latest(test), most);
  }

  async unfinished(count: number, keep: readonly string[] = []): Promise<Shelf> {
    const ids = await this.#latest(({ shelf }, id) => shelf?.listed === true || keep.includes(id));
    const games = this.#readSome(ids, count).map(shelved);
    return { games, total: games.length < count ? games.length : ids.length };
  }

  /** Throws if any cannot be read. */
  async all(): Promise<SavedGame[]> {
    const ids = await this.#folder.list(GAMES_SUBFOLDER);
    if (!ids) throw new Error('the folder of games could not be read');
    const games: SavedGame[] = [];
    for (const id of ids) {
      await nextTurn();
      const game = this.find(id);
      if (game) games.push(game);
      else if (this.has(id)) throw new Error('one of your games is unreadable, or from a newer Queenside');
    }
    return games;
  }

  /** Stores a game that is not in play. The index first stops trusting what it knows of it, in case of a kill. */
  async put(game: SavedGame): Promise<void> {
    if (this.#index.isUpToDate(game.id)) {
      this.#index.markStale(this.find(game.id) ?? game);
      await this.#folder.flush();
    }
    this.#folder.write(entryOf(game.id), game);
    this.#index.markFresh(game);
  }

  /** Takes over wins whose games' files have gone. */
  adoptWins(summaries: Record<string, Summary>): void {
    for (const [id, summary] of Object.entries(summaries)) if (!this.has(id)) this.#index.adopt(id, summary);
  }

  /** In the order in which they were won. */
  async wins(): Promise<(Summary & { id: string })[]> {
    await this.#catchUp();
    return inOrderOfWins(
      this.#summaries().flatMap(([id, summary]) => (summary.win ? { ...summary, id } : [])),
    );
  }

  async outcomes(): Promise<Summary[]> {
    await this.#catchUp();
    return inOrderOfWins(this.#summaries().map(([, summary]) => summary));
  }

  #lastPlayed(): SavedGame | undefined {
    const id = this.#currentId.get();
    if (id === null) return undefined;
    const entry = entryOf(id);
    const missing = !this.#folder.has(entry);
    const game = this.#folder.read(entry);
    if (game || this.#folder.isUnavailable(entry)) return game;
    if (missing)
      this.#folder.tell('Your last game could not be reopened: its file and the spare copy are missing.');
    this.#currentId.set(null);
    return undefined;
  }

  #switch(left: SavedGame | undefined, game: SavedGame): void {
    const dropped = left && isDroppable(left, game);
    if (dropped) this.#index.forget(left.id);
    else if (left) this.#index.markFresh(left);
    this.#index.markStale(game);
    this.#currentId.set(game.id);
    if (dropped) this.#folder.delete(entryOf(left.id));
  }

  /** The first `count` of these games that can be read. */
  #readSome(ids: readonly string[], count: number): SavedGame[] {
    const games: SavedGame[] = [];
    for (let at = 0; at < ids.length && games.length < count; at++) {
      const game = this.#reindex(ids[at]);
      if (game) games.push(game);
    }
    return games;
  }

  /** The ids of the games that pass the test, the latest first. */
  async #latest(test: (summary: Summary, id: string) => boolean): Promise<string[]> {
    await this.#catchUp();
    return this.#summaries()
      .filter(([id, summary]) => test(summary, id))
      .sort(([, a], [, b]) => (b.shelf?.playedAt ?? 0) - (a.shelf?.playedAt ?? 0))
      .map(([id]) => id);
  }

  #summaries(): [string, Summary][] {
    const current = this.current();
    const others = this.#index.entries().filter(([id]) => id !== current?.id);
    return current ? [...others, [current.id, summaryOf(current)]] : others;
  }

  /** Reads the games that the index does not account for. Those that cannot be read are tried again next time. */
  async #catchUp(): Promise<void> {
    this.current();
    if (!this.#unindexed) {
      const stored = await this.#folder.list(GAMES_SUBFOLDER);
      if (!stored) return;
      const gone = this.#index
        .entries()
        .flatMap(([id, { shelf }]) => (shelf?.listed && !stored.has(id) ? id : []));
      this.#unindexed = new Set([...gone, ...[...stored].filter((id) => !this.#index.isUpToDate(id))]);
    }
    for (const id of this.#unindexed) {
      await nextTurn(); // The main process also carries the player's clicks to the window.
      if (this.#reindex(id) || !this.#folder.isUnavailable(entryOf(id))) this.#unindexed.delete(id);
    }
  }

  #reindex(id: string): SavedGame | undefined {
    const game = this.find(id);
    if (id === this.#current?.id) return game;
    if (game) this.#index.markFresh(game);
    else if (!this.#folder.isUnavailable(entryOf(id))) this.#index.forget(id);
    return game;
  }
}
