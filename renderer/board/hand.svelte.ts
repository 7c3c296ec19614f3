import type { Position } from '@shared/board/position';
import { hasSquare, onBoard, sameSquare, squareIndex, type Square } from '@shared/board/square';
import { fixedSquares, moveOf, replay, type Changes, type Holding, type Marks } from '@shared/play/move';
import { alongLanes, middleOf, stroke, withoutShake, type Drag, type Point } from './drag';

type Mark = 'queen' | 'cross' | 'pencil';

/** With Cross, clicks go from a cross to a queen to nothing. The editor's Block only makes and erases crosses. */
export type Tool = Mark | 'block';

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
  tool: Tool;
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

  constructor(surface: Surface, tool: Tool = 'queen') {
    this.tool = $state(tool);
    this.#surface = surface;
    this.#fixed = $derived(fixedSquares(surface.puzzle));
  }

  /** The board as it should look, with the drag under way. */
  get marks(): Marks {
    const { marks, size } = this.#surface;
    return this.#draft && this.#pressedOn === marks ? replay([moveOf(this.#draft, size)], marks) : marks;
  }

  /** Puts this mark on the square, or takes it off. */
  toggle(square: Square, mark: Mark): void {
    const holding = this.#holding(square);
    // A pencil queen is rubbed out later, and would take the mark under her along.
    const covers = mark === 'pencil' && (holding === 'queen' || holding === 'cross');
    if (holding === 'fixed' || covers) return this.#surface.refuse?.(square);
    this.#surface.mark({ [holding === mark ? 'empty' : mark]: [square] });
  }

  /** A click or Enter, with the tool in hand. */
  click(square: Square): void {
    this.toggle(square, this.#markFor(square, false));
  }

  press(square: Square, secondary: boolean, at = middleOf(square)): Drag {
    this.#pressedOn = this.#surface.marks;
    const mark = this.#markFor(square, secondary);
    if (this.tool === 'block') return this.#stroke(square, mark);
    const carries = !secondary && this.#holding(square) === 'queen';
    return withoutShake(at, carries ? this.#carry(square, mark) : alongLanes(at, this.#stroke(square, mark)));
  }

  /** The mark that a click toggles. */
  #markFor(square: Square, secondary: boolean): Mark {
    if (this.tool === 'cross')
      return secondary || ['cross', 'queen'].includes(this.#holding(square)) ? 'queen' : 'cross';
    return secondary || this.tool === 'block' ? 'cross' : this.tool;
  }

  /** Takes the queen to another free square, or back. */
  #carry(start: Square, clicked: Mark): Drag {
    let left = false;
    return {
      move: (square, point) => {
        if (!left && square && sameSquare(square, start)) return;
        if (!left) this.#draft = { empty: [start] };
        left = true;
        this.carried = point;
      },
      drop: (square) => {
        if (!this.#release()) return;
        if (!left) return this.toggle(start, clicked);
        if (!square) return;
        if (!['fixed', 'queen'].includes(this.#holding(square)))
          this.#surface.mark({ empty: [start], queen: [square] });
        else if (!sameSquare(square, start)) this.#surface.refuse?.(square);
      },
      cancel: () => this.#release(),
    };
  }

  /** Crosses out the empty squares that it passes or, if it starts on a cross, erases the crosses. */
  #stroke(start: Square, clicked: Mark): Drag {
    const [from, to] = this.#holding(start) === 'cross' ? ['cross', 'empty'] : ['empty', 'cross'];
    const painted: Square[] = [];
    const paint = (squares: Square[]): void => {
      const fresh = squares.filter(
        (square) =>
          onBoard(square, this.#surface.size) &&
          this.#holding(square) === from &&
          !hasSquare(painted, square),
      );
      painted.push(...fresh);
      // A press that may yet be a click for a queen shows nothing, or the square would flicker.
      const sure = clicked === 'cross' || painted.length > 1;
      if (sure && fresh.length > 0) this.#draft = { [to]: [...painted] };
    };
    return stroke(start, {
      pass: paint,
      end: (dragged) => {
        if (!this.#release()) return;
        if (dragged) this.#surface.mark({ [to]: painted });
        else this.toggle(start, clicked);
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
