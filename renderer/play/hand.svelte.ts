import { hasSquare, sameSquare, squareIndex, type Square } from '@shared/board/square';
import { fixedSquares, moveOf, replay, type Holding, type Marks } from '@shared/game/move';
import { squaresPassed, type Drag, type Point } from '../board/drag';
import type { CurrentGame } from './current-game.svelte';

export type Tool = 'queen' | 'cross';

/** Turns presses, drags and keys into moves. A drag is one move, made when it ends. */
export class Hand {
  tool: Tool = $state('queen');
  /** Where a dragged queen is. */
  carried: Point | undefined = $state.raw();

  /** What the drag under way would do. */
  #draft: Partial<Record<Holding, Square[]>> | undefined = $state.raw();
  readonly #current: CurrentGame;

  constructor(current: CurrentGame) {
    this.#current = current;
  }

  /** The board as it should look, with the drag under way. */
  get marks(): Marks {
    const { marks, size } = this.#current;
    return this.#draft ? replay([moveOf(this.#draft, size)], marks) : marks;
  }

  toggle(square: Square, tool: Tool): void {
    this.#current.mark({ [this.#holding(square) === tool ? 'empty' : tool]: [square] });
  }

  press(square: Square, secondary: boolean): Drag | undefined {
    if (secondary || this.tool === 'cross') return this.#stroke(square);
    return this.#holding(square) === 'fixed' ? undefined : this.#carry(square);
  }

  /** A click places or lifts; a drag takes the queen to another free square, or back. */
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
        this.#release();
        if (!left) return this.toggle(start, 'queen');
        const free = square && ['empty', 'cross'].includes(this.#holding(square));
        if (free) this.#current.mark({ empty: held ? [start] : [], queen: [square] });
      },
      cancel: () => this.#release(),
    };
  }

  /** Crosses out the empty squares that it passes or, if it starts on a cross, erases the crosses. */
  #stroke(start: Square): Drag {
    const [from, to] = this.#holding(start) === 'cross' ? ['cross', 'empty'] : ['empty', 'cross'];
    const painted: Square[] = [];
    let last: Square | undefined = start;
    let left = false;
    const paint = (squares: Square[]): void => {
      const fresh = squares.filter((square) => this.#holding(square) === from && !hasSquare(painted, square));
      painted.push(...fresh);
      if (fresh.length > 0) this.#draft = { [to]: [...painted] };
    };
    paint([start]);
    return {
      move: (square) => {
        left ||= !square || !sameSquare(square, start);
        if (square) paint(last ? squaresPassed(last, square) : [square]);
        last = square;
      },
      drop: () => {
        this.#release();
        if (left) this.#current.mark({ [to]: painted });
        else this.toggle(start, 'cross');
      },
      cancel: () => this.#release(),
    };
  }

  #release(): void {
    this.#draft = undefined;
    this.carried = undefined;
  }

  #holding(square: Square): Holding | 'fixed' {
    const { puzzle, marks, size } = this.#current;
    const index = squareIndex(square, size);
    return fixedSquares(puzzle).has(index) ? 'fixed' : (marks.get(index) ?? 'empty');
  }
}
