import { paintedIn, regionColours } from '@shared/board/colours';
import { regionLetter } from '@shared/board/names';
import { emptyPosition, type Position } from '@shared/board/position';
import { kindOf, MAX_REGIONS, type Kind } from '@shared/board/rules';
import { MAX_SIZE } from '@shared/board/size';
import { allSquares, onBoard, type Square } from '@shared/board/square';
import { attemptWith, moveOf, replay, type Changes } from '@shared/play/move';
import { makeId, parseId } from '@shared/id/id';
import { range } from '@shared/range';
import { fail, ok, type Result } from '@shared/result';
import { plural } from '@shared/words';
import type { Surface } from '../board/hand.svelte';
import type { Settings } from './settings.svelte';

/* eslint-disable svelte/prefer-svelte-reactivity -- Maps and sets here are made, read once and dropped. */

export const UNPAINTED = -1;

/** All that the player has put down. What the present size or kind leaves out is kept, and comes back. */
interface Sketch {
  readonly kind: Kind;
  readonly size: number;
  readonly queens: readonly Square[];
  readonly blocked: readonly Square[];
  /** A letter for each painted square, a row to a string. */
  readonly paint: readonly string[];
}

/** The puzzle being made. To the player's hand, its blocked squares are crosses on an empty board. */
export class EditorState implements Surface {
  #history: readonly Sketch[] = $state.raw([]);
  #cursor = $state(0);
  readonly #settings: Settings;
  readonly #sketch = $derived(this.#history[this.#cursor]);

  readonly kind = $derived(this.#sketch.kind);
  readonly size = $derived(this.#sketch.size);
  /** The board as drawn, whose regions may not be ready. */
  readonly position = $derived(positionOf(this.#sketch));
  /** The board, once it has all that its kind needs. */
  readonly ready = $derived(checkRegions(this.position));
  readonly puzzle = $derived(emptyPosition(this.size));
  readonly marks = $derived(
    replay([moveOf({ queen: this.position.queens, cross: this.position.blocked }, this.size)]),
  );
  readonly canUndo = $derived(this.#cursor > 0);
  readonly canRedo = $derived(this.#cursor + 1 < this.#history.length);

  constructor(settings: Settings) {
    this.#settings = settings;
    const { draft, draftSize, draftKind: kind, draftPaint, puzzleSize } = settings.chosen;
    const kept = parseId(draft);
    const { size, queens, blocked } = kept.ok ? kept.value : emptyPosition(puzzleSize);
    this.#history = [{ kind, size: draftSize ?? size, queens, blocked, paint: [...draftPaint] }];
  }

  mark(changes: Changes): void {
    const { queens, crosses } = attemptWith(this.puzzle, replay([moveOf(changes, this.size)], this.marks));
    const outside = (squares: readonly Square[]): Square[] =>
      squares.filter((square) => !onBoard(square, this.size));
    this.#change({
      queens: [...outside(this.#sketch.queens), ...queens],
      blocked: [...outside(this.#sketch.blocked), ...crosses],
    });
  }

  paint(squares: readonly Square[], region: number): void {
    const rows = range(MAX_SIZE).map((row) => (this.#sketch.paint.at(row) ?? '').padEnd(MAX_SIZE).split(''));
    for (const { row, col } of squares) rows[row][col] = region === UNPAINTED ? ' ' : regionLetter(region);
    this.#change({ paint: rows.map((letters) => letters.join('').trimEnd()) });
  }

  resize(size: number): void {
    this.#change({ size });
  }

  setKind(kind: Kind): void {
    this.#change({ kind, size: Math.min(this.size, largestSize(kind)) });
  }

  clear(): void {
    this.#change({ queens: [], blocked: [], paint: [] });
  }

  /** Its regions keep the colours that they had. */
  replace(position: Position): void {
    const { size, queens, blocked, regions } = position;
    const letters = regions ? paintedIn(regions, regionColours(position)).map.map(regionLetter).join('') : '';
    const paint = range(size).map((row) => letters.slice(row * size, (row + 1) * size));
    this.#change({ kind: kindOf(position), size, queens, blocked, paint });
  }

  /** −1 undoes, and 1 redoes. */
  step(by: -1 | 1): void {
    if (!(by < 0 ? this.canUndo : this.canRedo)) return;
    this.#cursor += by;
    const { kind, size, queens, blocked, paint } = this.#sketch;
    const reach = Math.max(size, ...[...queens, ...blocked].map(({ row, col }) => Math.max(row, col) + 1));
    const draft = makeId({ size: reach, queens, blocked });
    this.#settings.choose({ draft, draftSize: size, draftKind: kind, draftPaint: [...paint] });
  }

  #change(changes: Partial<Sketch>): void {
    const sketch = { ...this.#sketch, ...changes };
    if (JSON.stringify(sketch) === JSON.stringify(this.#sketch)) return;
    this.#history = [...this.#history.slice(0, this.#cursor + 1), sketch];
    this.step(1);
  }
}

export function largestSize(kind: Kind): number {
  return kind === 'classic' ? MAX_SIZE : MAX_REGIONS;
}

function positionOf({ kind, size, queens, blocked, paint }: Sketch): Position {
  const inside = (squares: readonly Square[]): Square[] => squares.filter((square) => onBoard(square, size));
  const pieces = { size, queens: inside(queens), blocked: inside(blocked) };
  if (kind === 'classic') return pieces;
  const letters = range(MAX_REGIONS).map(regionLetter);
  const map = allSquares(size).map(({ row, col }) => letters.indexOf(paint.at(row)?.charAt(col) ?? ''));
  return { ...pieces, regions: { kind, map, painted: true } };
}

function checkRegions(position: Position): Result<Position> {
  const { size, regions } = position;
  if (!regions) return ok(position);
  const bare = regions.map.filter((region) => region === UNPAINTED).length;
  const count = new Set(regions.map).size - (bare > 0 ? 1 : 0);
  if (bare === 0 && count === size) return ok(position);
  const tally = `This board needs ${plural(size, 'region')}, and has ${count}.`;
  return fail(bare > 0 ? `${tally} Paint the ${plural(bare, 'square')} with no colour.` : tally);
}
