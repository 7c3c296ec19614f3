import type { Position } from '@shared/board/position';
import { isDroppable, isFinished, isUntouched } from '@shared/game/keeping';
import { applyUpdate, type GameUpdate } from '@shared/game/game-update';
import { outcomeOf, outcomeSchema, type Outcome } from '@shared/game/records';
import { gameIdSchema, savedGameSchema, type SavedGame } from '@shared/game/saved-game';
import { shelved, type ShelvedGame } from '@shared/game/shelf';
import { makeId } from '@shared/puzzle/id';
import { valueOf } from '@shared/result';
import { setImmediate as breathe } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { Document } from './document';
import type { Entry, Folder } from './folder';

const SUBFOLDER = 'games';

function entryOf(id: string): Entry<SavedGame> {
  const schema = v.pipe(
    savedGameSchema,
    v.check((game) => game.id === id),
  );
  return { name: `${SUBFOLDER}/${id}`, what: 'A saved game', schema };
}

function isClosed(game: SavedGame | undefined): boolean {
  return game !== undefined && (game.removed || isFinished(game));
}

/**
 * Every game, one file each. Those that are finished or removed also have their outcome in an index, so that
 * listing and records never open them. The files are the truth: a lost index is built again from them.
 */
export class Games {
  readonly #folder: Folder;
  readonly #currentId: Document<string | null>;
  readonly #index: Document<Record<string, Outcome>>;
  #current: SavedGame | undefined;

  constructor(folder: Folder) {
    this.#folder = folder;
    const current = { name: 'current', what: 'The note of your last game', schema: v.nullable(gameIdSchema) };
    const index = {
      name: 'records',
      what: 'The file of records',
      schema: v.record(gameIdSchema, outcomeSchema),
    };
    this.#currentId = new Document(folder, current, null);
    this.#index = new Document(folder, index, {});
  }

  current(): SavedGame | undefined {
    const id = this.#currentId.get();
    return (this.#current ??= id === null ? undefined : this.load(id));
  }

  load(id: string): SavedGame | undefined {
    return this.#current?.id === id ? this.#current : this.#folder.read(entryOf(id));
  }

  /** Saves a game and makes it the current one. */
  save(update: GameUpdate): void {
    const left = this.current();
    const before = this.load(update.facts.id);
    const game = valueOf(applyUpdate(before, update));
    this.#write(before, game);
    this.#current = game;
    if (left?.id === game.id) return;
    this.#currentId.set(game.id);
    if (left && isDroppable(left)) this.#folder.delete(entryOf(left.id));
  }

  /** The latest game of this puzzle, finished or not. */
  async withPuzzle(puzzle: Position): Promise<SavedGame | undefined> {
    const wanted = makeId(puzzle);
    const open = (await this.#openGames()).filter((game) => makeId(game.puzzle) === wanted);
    const closed = Object.entries(this.#index.get()).flatMap(([id, { puzzleId }]) =>
      puzzleId === wanted ? (this.load(id) ?? []) : [],
    );
    return [...open, ...closed].sort((a, b) => b.playedAt - a.playedAt).at(0);
  }

  setRemoved(id: string, removed: boolean): void {
    const game = this.load(id);
    if (game) this.#write(game, { ...game, removed });
  }

  /** The latest first. */
  async unfinished(): Promise<ShelvedGame[]> {
    const games = (await this.#openGames()).filter((game) => !isUntouched(game));
    return games.map(shelved).sort((a, b) => b.playedAt - a.playedAt);
  }

  async outcomes(): Promise<Outcome[]> {
    const replayed = (await this.#openGames()).filter(({ win }) => win).map(outcomeOf);
    return [...Object.values(this.#index.get()), ...replayed].sort(
      (a, b) => (a.win?.at ?? 0) - (b.win?.at ?? 0),
    );
  }

  #write(before: SavedGame | undefined, game: SavedGame): void {
    this.#folder.write(entryOf(game.id), game);
    if (this.#current?.id === game.id) this.#current = game;
    if (isClosed(before) || isClosed(game)) this.#reindex([game]);
  }

  /** Reads every game that the index does not account for, and adds those that it should have. */
  async #openGames(): Promise<SavedGame[]> {
    const games: SavedGame[] = [];
    for (const id of await this.#folder.list(SUBFOLDER)) {
      if (Object.hasOwn(this.#index.get(), id)) continue;
      await breathe(); // The main process also carries the player's clicks to the window.
      const game = this.load(id);
      if (game) games.push(game);
    }
    this.#reindex(games.filter(isClosed));
    return games.filter((game) => !isClosed(game));
  }

  #reindex(games: readonly SavedGame[]): void {
    const index = this.#index.get();
    const changes = games
      .map((game) => [game.id, isClosed(game) ? outcomeOf(game) : undefined] as const)
      .filter(([id, outcome]) => !isDeepStrictEqual(index[id], outcome));
    if (changes.length === 0) return;
    const entries = [...new Map([...Object.entries(index), ...changes])];
    this.#index.set(Object.fromEntries(entries.filter((entry): entry is [string, Outcome] => !!entry[1])));
  }
}
