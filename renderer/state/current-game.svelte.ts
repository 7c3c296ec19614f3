import { positionOf } from '@shared/board/attempt';
import type { Names } from '@shared/board/names';
import { hasSquare, type Square } from '@shared/board/square';
import { applyOverCross, FIRST_SIZE, freePlay, seek, togglePause, type Game } from '@shared/play/game';
import { amended, updateBetween, type Amendment } from '@shared/play/game-update';
import { disclosureOf } from '@shared/library/giving-away';
import { isListed, isUntouched, reopen } from '@shared/library/keeping';
import { attemptWith, moveOf, type Changes, type Marks } from '@shared/play/move';
import type { SavedGame } from '@shared/play/saved-game';
import { noteChange } from '@shared/play/timeline';
import { dayOfWin, isTimed, noteWin, statusOf } from '@shared/play/win';
import type { Ask } from '../desktop/ask';
import { GameClock } from './game-clock.svelte';
import type { Settings } from './settings.svelte';
import type { Shell } from './shell.svelte';

const SECONDS_BETWEEN_SAVES = 3;

/** The game in play. Every change goes through here, and is saved. The rules are in `shared/play`. */
export class CurrentGame {
  game: Game = $state.raw(freePlay('', FIRST_SIZE));
  /** The board on which the game was first won, if that was in this sitting. */
  winningMarks: Marks | undefined = $state.raw();
  /** The unfinished game that this one took the place of, until the player's first move. */
  previous: Game | undefined = $state.raw();

  // Picked out one by one, so that saving the time recomputes nothing.
  readonly puzzle = $derived(this.game.puzzle);
  readonly marks = $derived(this.game.marks);
  readonly paused = $derived(this.game.paused);
  readonly size = $derived(this.puzzle.size);
  readonly attempt = $derived(attemptWith(this.puzzle, this.marks));
  readonly position = $derived(positionOf(this.attempt));
  readonly status = $derived(statusOf({ puzzle: this.puzzle, marks: this.marks }));
  readonly solved = $derived(this.status !== 'unsolved');
  readonly timed = $derived(isTimed(this.game, this.status));
  /** A hint or a solution can arrive during a pause, and end the timing. */
  readonly pausable = $derived(this.timed || this.paused);
  readonly disclosure = $derived(disclosureOf(this.game));

  readonly names: Names;
  readonly clock: GameClock;
  readonly #ask: Ask;
  readonly #shell: Shell;
  readonly #boardListeners: (() => void)[] = [];
  /** What the main process holds. */
  #saved: SavedGame | undefined;

  constructor(ask: Ask, settings: Settings, shell: Shell, saved: SavedGame) {
    this.#ask = ask;
    this.#shell = shell;
    this.#saved = saved;
    this.game = seek(saved);
    this.names = $derived(settings.namesOn(this.puzzle));
    this.clock = new GameClock(
      () => this.timed && !this.paused && shell.view === 'play' && shell.present,
      (stopping) => {
        if (stopping || this.clock.seconds % SECONDS_BETWEEN_SAVES === 0) this.saveTime();
      },
    );
    this.clock.reset(this.game.elapsedMs);
  }

  /** The listener hears of each move, undo and change of game, once it is made. */
  onBoardChange(listener: () => void): void {
    this.#boardListeners.push(listener);
  }

  /** Any change but a move of the player's own, which alone can win. */
  change(edit: (game: Game) => Game): void {
    const edited = edit(this.game);
    if (edited === this.game) return;
    if (edited.win && !this.game.win) this.winningMarks = edited.marks;
    if (edited.marks !== this.marks) this.previous = undefined;
    this.#keep(edited);
  }

  mark(changes: Changes): void {
    // A solved board draws no crosses, so a stray one would only disturb the win.
    if (this.solved && changes.cross?.every((square) => !hasSquare(this.attempt.queens, square))) return;
    const at = Date.now();
    this.change((game) => {
      const moved = applyOverCross(game, moveOf(changes, this.size));
      return moved === game ? game : noteWin(this.#stamped(moved), { at, day: dayOfWin(game, at) });
    });
  }

  /** Says why a square will not take the player's move. */
  refuse(square: Square): void {
    const name = this.names.square(square);
    if (hasSquare(this.puzzle.blocked, square))
      this.#shell.remark(`No queen can stand on ${name}: it is blocked.`);
    else if (hasSquare(this.puzzle.queens, square))
      this.#shell.remark(`The queen on ${name} is given, and stays there.`);
    else if (hasSquare(this.attempt.crosses, square))
      this.#shell.remark(`Erase the cross on ${name} before you pencil a queen there.`);
    else this.#shell.remark(`There is already a queen on ${name}.`);
  }

  /** Takes in what the library has changed. Help outside Play may come as a surprise, so it is announced. */
  amend(amendment: Amendment): void {
    const inPlay = amendment.id === this.game.id;
    if (inPlay) this.game = amended(this.game, amendment);
    if (this.#shell.view !== 'play' && !(inPlay && this.game.win))
      this.#shell.remark('That counts as help in your unfinished game of this puzzle.');
  }

  togglePause(): void {
    if (this.pausable) this.change(togglePause);
  }

  /** Shelves the game in play, and shows this one. */
  open(game: SavedGame): void {
    this.saveTime();
    const left = this.game;
    if (left.id !== game.id) {
      // Stepping through sizes must not lose the way back to the game that was really being played.
      if (!isUntouched(left)) this.previous = isListed(left) ? left : undefined;
      this.forget(game.id);
      this.clock.reset(game.elapsedMs);
      this.#keep(reopen(game));
    } else this.change((same) => amended({ ...same, puzzle: game.puzzle, source: game.source }, game));
    this.#shell.dismissAbout('opening');
    this.#shell.show('play');
  }

  /** Offers no way back to this game. */
  forget(id: string): void {
    if (this.previous?.id === id) this.previous = undefined;
  }

  save(): void {
    this.#keep(this.game);
  }

  saveTime(): void {
    if (!this.game.win && this.clock.read() !== this.game.elapsedMs) this.save();
  }

  #stamped(game: Game): Game {
    return { ...game, elapsedMs: game.win ? game.elapsedMs : this.clock.read(), playedAt: Date.now() };
  }

  #keep(game: Game): void {
    const moved = game.marks !== this.game.marks || game.id !== this.game.id;
    this.game = game.id === this.game.id ? noteChange(this.game, this.#stamped(game)) : this.#stamped(game);
    const update = updateBetween(this.#saved, this.game);
    this.#saved = this.game;
    void this.#ask('saveGame', update).then((saved) => {
      if (saved.ok) return;
      this.#saved = undefined;
      this.#shell.warn(saved.error);
    });
    if (moved) for (const listener of this.#boardListeners) listener();
  }
}
