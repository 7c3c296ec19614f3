import { positionOf } from '@shared/board/attempt';
import { isSolved } from '@shared/board/conflict';
import { emptyPosition } from '@shared/board/position';
import { apply, isUntouched, newGame, noteWin, seek, type Game } from '@shared/game/game';
import { updateBetween } from '@shared/game/game-update';
import { attemptWith, moveOf, type Changes, type Marks } from '@shared/game/move';
import type { SavedGame } from '@shared/game/saved-game';
import { localDay } from '@shared/puzzle/day';
import { ask } from '../desktop/ask';
import type { Shell } from './shell.svelte';
import { GameClock } from './game-clock.svelte';

const FIRST_SIZE = 8;
const SECONDS_BETWEEN_SAVES = 3;

export function freePlay(size: number): Game {
  return newGame({
    id: crypto.randomUUID(),
    source: { kind: 'free' },
    puzzle: emptyPosition(size),
    rating: null,
  });
}

/** The game in play. Every change goes through here, and is saved. */
export class CurrentGame {
  game: Game = $state.raw(freePlay(FIRST_SIZE));
  /** The board on which the game was first won, if that was in this sitting. */
  winningMarks: Marks | undefined = $state.raw();
  /** The game that this one took the place of, until the player's first move. */
  previous: Game | undefined = $state.raw();

  // Picked out one by one, so that saving the time recomputes nothing.
  readonly puzzle = $derived(this.game.puzzle);
  readonly marks = $derived(this.game.marks);
  readonly size = $derived(this.puzzle.size);
  readonly attempt = $derived(attemptWith(this.puzzle, this.marks));
  readonly position = $derived(positionOf(this.attempt));
  readonly solved = $derived(isSolved(this.position));
  /** In free play the clock waits for the first move. */
  readonly timed = $derived(
    !this.game.win && !this.solved && (this.game.source.kind !== 'free' || this.game.moves.length > 0),
  );

  readonly paused = $derived(this.game.paused);

  readonly clock: GameClock;
  readonly #shell: Shell;
  /** What the main process holds. */
  #saved: SavedGame | undefined;

  constructor(saved: SavedGame | undefined, shell: Shell) {
    this.#shell = shell;
    this.#saved = saved;
    if (saved) this.game = seek(saved);
    this.clock = new GameClock(
      () => this.timed && !this.paused && shell.view === 'play' && shell.present,
      (stopping) => {
        if (stopping || this.clock.seconds % SECONDS_BETWEEN_SAVES === 0) this.saveTime();
      },
    );
    this.clock.reset(this.game.elapsedMs);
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
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read once, and never changed
    const now = new Date();
    this.change((game) => {
      const moved = apply(game, moveOf(changes, this.size));
      return moved === game ? game : noteWin(this.#stamped(moved), { at: now.getTime(), day: localDay(now) });
    });
  }

  togglePause(): void {
    if (this.timed) this.change((game) => ({ ...game, paused: !game.paused }));
  }

  /** Shelves the game in play, and shows this one. */
  open(game: SavedGame): void {
    this.saveTime();
    const left = this.game;
    if (left.id !== game.id) {
      // Stepping through sizes must not lose the way back to the game that was really being played.
      if (!isUntouched(left) || (left.source.kind !== 'free' && !this.previous)) this.previous = left;
      if (this.previous?.id === game.id) this.previous = undefined;
      this.clock.reset(game.elapsedMs);
      this.#keep({ ...seek(game), removed: false, paused: false });
    }
    this.#shell.show('play');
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
    this.game = this.#stamped(game);
    const update = updateBetween(this.#saved, this.game);
    this.#saved = this.game;
    void ask('saveGame', update).then((saved) => {
      if (saved.ok) return;
      this.#saved = undefined;
      this.#shell.warn(saved.error);
    });
  }
}
