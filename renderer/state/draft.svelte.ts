import { emptyPosition, type Position } from '@shared/board/position';
import { onBoard, type Square } from '@shared/board/square';
import { attemptWith, moveOf, replay, type Changes } from '@shared/game/move';
import { makeId, parseId } from '@shared/puzzle/id';
import type { Surface } from '../board/hand.svelte';
import type { Settings } from './settings.svelte';

/** The puzzle being made. To the player's hand, its blocked squares are crosses on an empty board. */
export class Draft implements Surface {
  #history: readonly Position[] = $state.raw([]);
  #cursor = $state(0);
  readonly #settings: Settings;

  readonly position = $derived(this.#history[this.#cursor]);
  readonly size = $derived(this.position.size);
  readonly puzzle = $derived(emptyPosition(this.size));
  readonly marks = $derived(
    replay([moveOf({ queen: this.position.queens, cross: this.position.blocked }, this.size)]),
  );
  readonly id = $derived(makeId(this.position));
  readonly canUndo = $derived(this.#cursor > 0);
  readonly canRedo = $derived(this.#cursor + 1 < this.#history.length);

  constructor(settings: Settings) {
    this.#settings = settings;
    const kept = parseId(settings.chosen.draft);
    this.#history = [kept.ok ? kept.value : emptyPosition(settings.chosen.puzzleSize)];
  }

  mark(changes: Changes): void {
    const { queens, crosses } = attemptWith(this.puzzle, replay([moveOf(changes, this.size)], this.marks));
    this.replace({ size: this.size, queens, blocked: crosses });
  }

  resize(size: number): void {
    const fitting = (squares: readonly Square[]): Square[] =>
      squares.filter((square) => onBoard(square, size));
    this.replace({ size, queens: fitting(this.position.queens), blocked: fitting(this.position.blocked) });
  }

  replace(position: Position): void {
    if (makeId(position) === this.id) return;
    this.#history = [...this.#history.slice(0, this.#cursor + 1), position];
    this.step(1);
  }

  /** −1 undoes, and 1 redoes. */
  step(by: -1 | 1): void {
    if (!(by < 0 ? this.canUndo : this.canRedo)) return;
    this.#cursor += by;
    this.#settings.choose({ draft: this.id });
  }
}
