import { findConflicts } from '@shared/board/conflict';
import { isEmpty, type Position } from '@shared/board/position';
import { kindOf } from '@shared/board/rules';
import { makeId, parseId } from '@shared/id/id';
import { samePuzzle } from '@shared/id/same-puzzle';
import { stepWithId } from '@shared/journey/steps';
import { buildsOn, givesAway, mayBeCopies, turnsOf } from '@shared/library/giving-away';
import { intentAfter, type Intent } from '@shared/library/intent';
import type { Summary } from '@shared/library/summary';
import { FIRST_SIZE, freePlay, seek } from '@shared/play/game';
import { updateBetween, type Amendment, type GameUpdate } from '@shared/play/game-update';
import { hasHelp, isHelped, withHelp } from '@shared/play/help';
import type { Help, SavedGame } from '@shared/play/saved-game';
import { statusOf } from '@shared/play/win';
import { recordsOf, type Records } from '@shared/records/records';
import { valueOf } from '@shared/result';
import { randomUUID } from 'node:crypto';
import type { Games } from '../storage/games';
import type { Workers } from '../workers/workers';
import { Opening } from './opening';

interface LibraryOwner {
  /** Hears when the library changes a game's help or source, so that the window can be told. */
  onAmended(amendment: Amendment): void;
  onError(error: unknown): void;
}

/** Opens every game, and keeps track of the help that each has had. */
export class Library {
  readonly opening: Opening;
  readonly #games: Games;
  readonly #owner: LibraryOwner;
  /** What is in play on a first launch. It is stored once something happens in it. */
  readonly #blank = freePlay(randomUUID(), FIRST_SIZE);
  readonly #puzzles = new Map<string, Position>();
  /** Changes to games that are not in play. Moves and hints do not wait for them, but openings and lists do. */
  #upkeep: Promise<unknown> = Promise.resolve();

  constructor(games: Games, workers: Workers, owner: LibraryOwner) {
    this.opening = new Opening(games, workers);
    this.#games = games;
    this.#owner = owner;
  }

  inPlay(): SavedGame {
    return this.#games.current() ?? this.#blank;
  }

  async games(): Promise<Games> {
    await this.#upkeep;
    return this.#games;
  }

  async open(intent: Intent): Promise<SavedGame> {
    await this.#upkeep;
    const game = await this.opening.gameFor(intent);
    return !game.win && (await this.#knowsMore(game)) ? withHelp(game, { kind: 'earlier' }) : game;
  }

  save(update: GameUpdate): void {
    const before = this.inPlay();
    this.#games.save(update);
    const game = this.inPlay();
    if (game.id !== before.id || !game.win || before.win || game.source.kind === 'retry') return;
    this.#later(() => this.#afterWin(game));
    // A designed daily leads to a designed puzzle, which is slower to make than a plain one.
    const next = game.design === undefined ? undefined : intentAfter(game, []);
    if (next && 'spec' in next) void this.opening.supply.puzzles.prepare(next.spec);
  }

  async records(): Promise<Records> {
    const summaries = await (await this.games()).outcomes();
    const last = summaries
      .filter(({ puzzleId }) => stepWithId(puzzleId))
      .sort((a, b) => Number(b.shelf?.playedAt) - Number(a.shelf?.playedAt))
      .at(0);
    return {
      ...recordsOf(summaries),
      unfinishedStep: last?.shelf?.listed ? stepWithId(last.puzzleId)?.number : undefined,
    };
  }

  /** The player has been helped in the game in play, and so in every other that its puzzle gives away. */
  countHelp(game: SavedGame, help: Help): void {
    if (statusOf(seek(game)) !== 'unsolved') return;
    this.#help(game.id, help);
    this.#later(() => this.#helpOthers(game.puzzle, help, (other) => mayBeCopies(game, other)));
  }

  /** The player has been told about a board, which may be a copy of any unfinished game. */
  countHelpOn(board: Position, help: Help): void {
    if (isEmpty(board) || findConflicts(board).length > 0) return;
    const game = seek(this.inPlay());
    if (givesAway(board, game) && tellsOf(board, game.puzzle, help)) this.#help(game.id, help);
    this.#later(() => this.#helpOthers(board, help, ({ puzzle }) => tellsOf(board, puzzle, help)));
  }

  async #helpOthers(board: Position, help: Help, tells: (game: SavedGame) => boolean): Promise<void> {
    const turns = turnsOf(board);
    const isGivenAway = ({ kind, size, win, puzzleId }: Summary): boolean => {
      if (win || !puzzleId || size !== board.size || kind !== kindOf(board)) return false;
      const puzzle = this.#puzzles.get(puzzleId) ?? valueOf(parseId(puzzleId));
      this.#puzzles.set(puzzleId, puzzle);
      return buildsOn(turns, puzzle);
    };
    for (const game of await this.#games.where(isGivenAway))
      if (tells(game) && statusOf(seek(game)) === 'unsolved') this.#help(game.id, help);
  }

  /** After a win, help only keeps later solutions out of the collection, so what it was is not noted. */
  #help(id: string, help: Help): void {
    this.#amend(id, (game) => {
      if (!game.win) return withHelp(game, help);
      return isHelped(game) ? game : withHelp(game, { kind: 'other' });
    });
  }

  /** Whether another game of this puzzle had help that this one lacks, or has shown its answer turned round. */
  async #knowsMore(game: SavedGame): Promise<boolean> {
    const ids = turnsOf(game.puzzle).map(makeId);
    const others = await this.#games.where(
      ({ puzzleId, helped, win }) =>
        ids.includes(puzzleId ?? '') && (helped === true || (win !== null && puzzleId !== ids[0])),
    );
    const knowsMore = ({ puzzle, help, win }: SavedGame): boolean =>
      (win !== null && !samePuzzle(puzzle, game.puzzle)) ||
      help.some((each) => each.kind !== 'earlier' && !hasHelp(game, each));
    return others.some((other) => mayBeCopies(game, other) && knowsMore(other));
  }

  /** Takes the puzzle's other games off the list. A daily that was opened before its day is recognised now. */
  async #afterWin({ id, puzzle, source }: SavedGame): Promise<void> {
    const won = makeId(puzzle);
    for (const other of await this.#games.where(({ puzzleId, win }) => puzzleId === won && !win))
      this.#games.amend(other.id, (game) => ({ ...game, removed: true }));
    const known = source.kind === 'custom' && (await this.opening.knownSource(puzzle));
    if (known) this.#amend(id, (game) => ({ ...game, source: known }));
  }

  #amend(id: string, edit: (game: SavedGame) => SavedGame): void {
    if (id === this.#blank.id && !this.#games.current())
      this.#games.save(updateBetween(undefined, this.#blank));
    const amended = this.#games.amend(id, edit);
    if (amended) this.#owner.onAmended({ id, help: amended.help, source: amended.source });
  }

  #later(work: () => Promise<void>): void {
    this.#upkeep = this.#upkeep.then(work).catch((error: unknown) => this.#owner.onError(error));
  }
}

/** A verdict on the puzzle itself tells the player nothing. With more queens or blocks, it checks those. */
function tellsOf(board: Position, puzzle: Position, { kind }: Help): boolean {
  const clues = ({ queens, blocked }: Position): number => queens.length + blocked.length;
  return kind !== 'check' || clues(board) > clues(puzzle);
}
