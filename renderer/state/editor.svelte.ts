import { paintedIn, regionColours } from '@shared/board/colours';
import { regionLetter } from '@shared/board/names';
import { emptyPosition, type Position } from '@shared/board/position';
import { kindOf, MAX_REGIONS, type Kind } from '@shared/board/rules';
import { MAX_SIZE } from '@shared/board/size';
import { allSquares, onBoard, readingOrder, type Square } from '@shared/board/square';
import { titled } from '@shared/board/title';
import { sizesFor } from '@shared/deduce/level';
import { UNPAINTED } from '@shared/design/painting';
import { letterRows } from '@shared/notation/record';
import { attemptWith, moveOf, replay, type Changes } from '@shared/play/move';
import { range } from '@shared/range';
import { fail, ok, type Result } from '@shared/result';
import type { Draft } from '@shared/stored/preferences';
import { plural } from '@shared/words';
import type { Surface } from '../board/hand.svelte';
import type { Settings } from './settings.svelte';

/** The puzzle being made. To the player's hand, its blocked squares are crosses on an empty board. */
export class EditorState implements Surface {
  #history: readonly Draft[] = $state.raw([]);
  #cursor = $state(0);
  /** The place in the history of the draft that Finish it for me made. */
  #finishedAt: number | undefined = $state();
  readonly #settings: Settings;
  readonly #draft = $derived(this.#history[this.#cursor]);

  readonly kind = $derived(this.#draft.kind);
  readonly size = $derived(this.#draft.size);
  /** The board as drawn, whose regions may not be ready. */
  readonly position = $derived(positionOf(this.#draft));
  /** The board, once it has all that its kind needs. */
  readonly ready = $derived(checkRegions(this.position));
  readonly puzzle = $derived(emptyPosition(this.size));
  readonly marks = $derived(
    replay([moveOf({ queen: this.position.queens, cross: this.position.blocked }, this.size)]),
  );
  /** As it is typed. */
  readonly title = $derived(this.#draft.title ?? '');
  /** What the player had drawn, while the board on show is one that was finished for them. */
  readonly unfinished = $derived(
    this.#finishedAt === this.#cursor ? positionOf(this.#history[this.#cursor - 1]) : undefined,
  );
  readonly hidesDraft = $derived(this.#draft.replaced !== undefined);
  readonly canUndo = $derived(this.#cursor > 0);
  readonly canRedo = $derived(this.#cursor + 1 < this.#history.length);

  constructor(settings: Settings) {
    this.#settings = settings;
    this.load();
  }

  /** Takes up the draft that the settings hold. */
  load(): void {
    const { draft, puzzleSize } = $state.snapshot(this.#settings.chosen);
    const size = Math.min(puzzleSize, sizesFor('no-touching').most);
    const shown = draft ?? { kind: 'no-touching', ...emptyPosition(size), paint: [] };
    this.#finishedAt = undefined;
    this.#history = shown.replaced ? [shown.replaced, shown] : [shown];
    this.#cursor = this.#history.length - 1;
  }

  mark(changes: Changes): void {
    const { queens, crosses } = attemptWith(this.puzzle, replay([moveOf(changes, this.size)], this.marks));
    const outside = (squares: readonly Square[]): Square[] =>
      squares.filter((square) => !onBoard(square, this.size));
    this.#change({
      queens: [...outside(this.#draft.queens), ...queens],
      blocked: [...outside(this.#draft.blocked), ...crosses],
    });
  }

  paint(squares: readonly Square[], region: number): void {
    const rows = range(MAX_SIZE).map((row) => (this.#draft.paint.at(row) ?? '').padEnd(MAX_SIZE).split(''));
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
    this.#change({ queens: [], blocked: [], paint: [], title: undefined });
  }

  /** Typing is no step to undo, and undoing a stroke keeps the title. */
  retitle(title: string): void {
    const old = this.#draft.title;
    this.#history = this.#history.map((draft, at) =>
      at === this.#cursor || draft.title === old ? { ...draft, title } : draft,
    );
    this.#settings.choose({ draft: this.#draft });
  }

  /** Takes a finished puzzle, in place of an earlier one for the same drawing. */
  finish(puzzle: Position): void {
    if (this.unfinished) this.#cursor--;
    const painted = puzzle.regions && { paint: paintRows(puzzle) };
    this.#push({ ...this.#draft, ...painted, blocked: puzzle.blocked, replaced: undefined });
    this.#finishedAt = this.#cursor;
  }

  /** Its regions keep the colours that they had. */
  replace(position: Position): void {
    const { size, queens, blocked, title } = position;
    const paint = paintRows(position);
    if (this.hidesDraft) this.#cursor--;
    const own = this.#draft;
    const blank = own.queens.length + own.blocked.length === 0 && own.paint.join('') === '';
    this.#push({
      kind: kindOf(position),
      size,
      queens,
      blocked,
      paint,
      title,
      replaced: blank ? undefined : own,
    });
  }

  /** −1 undoes, and 1 redoes. */
  step(by: -1 | 1): void {
    if (!(by < 0 ? this.canUndo : this.canRedo)) return;
    this.#cursor += by;
    this.#settings.choose({ draft: this.#draft });
  }

  #change(changes: Partial<Draft>): void {
    const draft = { ...this.#draft, ...changes };
    if (JSON.stringify(draft) !== JSON.stringify(this.#draft)) this.#push({ ...draft, replaced: undefined });
  }

  #push(draft: Draft): void {
    if (this.#cursor < (this.#finishedAt ?? 0)) this.#finishedAt = undefined;
    this.#history = [...this.#history.slice(0, this.#cursor + 1), draft];
    this.step(1);
  }
}

export function largestSize(kind: Kind): number {
  return kind === 'classic' ? MAX_SIZE : MAX_REGIONS;
}

function paintRows(position: Position): string[] {
  const { size, regions } = position;
  return regions ? letterRows(paintedIn(regions, regionColours(position)), size) : [];
}

function positionOf({ kind, size, queens, blocked, paint, title }: Draft): Position {
  const inside = (squares: readonly Square[]): Square[] =>
    squares.filter((square) => onBoard(square, size)).sort(readingOrder);
  const pieces = { size, queens: inside(queens), blocked: inside(blocked), ...titled(title) };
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
