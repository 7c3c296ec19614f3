import type { Position } from '@shared/board/position';
import { hasSquare, sameSquare, squareIndex, type Square } from '@shared/board/square';
import { fixedSquares, moveOf, replay, type Changes, type Holding, type Marks } from '@shared/play/move';
import { stroke, type Drag, type Point } from './drag';

export type Tool = 'queen' | 'cross' | 'pencil';

/** What the hand makes its moves on: a game, or a puzzle being made. */
export interface Surface {
  readonly size: number;
  readonly puzzle: Position;
  readonly marks: Marks;
  mark(changes: Changes): void;
  /** Hears of a square that cannot take the move. */
  refuse?(square: Square): void;
}

/** Turns presses, drags and keys into moves. A drag is one move, made when it ends. */
export class Hand {
  tool: Tool = $state('queen');
  /** The square under the pointer or the keyboard's cursor. */
  pointed: Square | undefined = $state.raw();
  /** The keyboard's square, by `squareIndex`. */
  cursor = $state(0);
  /** Where a dragged queen is. */
  carried: Point | undefined = $state.raw();

  /** What the drag under way would do. */
  #draft: Changes | undefined = $state.raw();
  /** The board that the drag began on. A key may change it meanwhile, and that voids the drag. */
  #pressedOn: Marks | undefined;
  readonly #surface: Surface;
  readonly #fixed: Set<number>;

  constructor(surface: Surface) {
    this.#surface = surface;
    this.#fixed = $derived(fixedSquares(surface.puzzle));
  }

  /** The board as it should look, with the drag under way. */
  get marks(): Marks {
    const { marks, size } = this.#surface;
    return this.#draft && this.#pressedOn === marks ? replay([moveOf(this.#draft, size)], marks) : marks;
  }

  toggle(square: Square, tool: Tool): void {
    const holding = this.#holding(square);
    // A pencil queen is rubbed out later, and would take the mark under her along.
    const covers = tool === 'pencil' && (holding === 'queen' || holding === 'cross');
    if (holding === 'fixed' || covers) return this.#surface.refuse?.(square);
    this.#surface.mark({ [holding === tool ? 'empty' : tool]: [square] });
  }

  press(square: Square, secondary: boolean): Drag | undefined {
    this.#pressedOn = this.#surface.marks;
    if (secondary || this.tool === 'cross') return this.#stroke(square);
    if (this.tool === 'queen' && this.#holding(square) !== 'fixed') return this.#carry(square);
    const { tool } = this;
    return {
      move: () => undefined,
      drop: (end) => this.#release() && end && sameSquare(end, square) && this.toggle(square, tool),
      cancel: () => undefined,
    };
  }

  /** A click places or removes; a drag takes the queen to another free square, or back. */
  #carry(start: Square): Drag {
    const held = this.#holding(start) === 'queen';
    let left = false;
    this.#draft = held ? undefined : { queen: [start] };
    return {
      move: (square, point) => {
        if (!left && square && sameSquare(square, start)) return;
        if (!left) this.#draft = held ? { empty: [start] } : undefined;
        left = true;
        this.carried = point;
      },
      drop: (square) => {
        if (!this.#release()) return;
        if (!left) return this.toggle(start, 'queen');
        if (!square) return;
        if (!['fixed', 'queen'].includes(this.#holding(square)))
          this.#surface.mark({ empty: held ? [start] : [], queen: [square] });
        else if (!sameSquare(square, start)) this.#surface.refuse?.(square);
      },
      cancel: () => this.#release(),
    };
  }

  /** Crosses out the empty squares that it passes or, if it starts on a cross, erases the crosses. */
  #stroke(start: Square): Drag {
    const [from, to] = this.#holding(start) === 'cross' ? ['cross', 'empty'] : ['empty', 'cross'];
    const painted: Square[] = [];
    const paint = (squares: Square[]): void => {
      const fresh = squares.filter((square) => this.#holding(square) === from && !hasSquare(painted, square));
      painted.push(...fresh);
      if (fresh.length > 0) this.#draft = { [to]: [...painted] };
    };
    return stroke(start, {
      pass: paint,
      end: (dragged) => {
        if (!this.#release()) return;
        if (dragged) this.#surface.mark({ [to]: painted });
        else this.toggle(start, 'cross');
      },
      cancel: () => this.#release(),
    });
  }

  /** Ends the drag, and says whether it still holds. */
  #release(): boolean {
    this.#draft = undefined;
    this.carried = undefined;
    return this.#pressedOn === this.#surface.marks;
  }

  #holding(square: Square): Holding | 'fixed' {
    const { marks, size } = this.#surface;
    const index = squareIndex(square, size);
    const holding = marks.get(index) ?? 'empty';
    return this.#fixed.has(index) ? 'fixed' : holding === 'shown' ? 'queen' : holding;
  }
}
