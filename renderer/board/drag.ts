import { sameSquare, type Square } from '@shared/board/square';
import { range } from '@shared/range';

/** In board units, from the top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What follows a press on the board. The square is missing while the pointer is off it. */
export interface Drag {
  move(square: Square | undefined, point: Point): void;
  drop(square: Square | undefined): void;
  cancel(): void;
}

interface Brush {
  pass(squares: Square[]): void;
  /** `dragged` is false for a click, which never left its square. */
  end(dragged: boolean): void;
  cancel(): void;
}

/** A drag that tells the brush of every square that it passes, the first included. */
export function stroke(start: Square, brush: Brush): Drag {
  let last: Square | undefined = start;
  let dragged = false;
  brush.pass([start]);
  return {
    move: (square) => {
      dragged ||= !square || !sameSquare(square, start);
      if (square) brush.pass(last ? squaresPassed(last, square) : [square]);
      last = square;
    },
    drop: () => brush.end(dragged),
    cancel: () => brush.cancel(),
  };
}

/** The squares passed on the way from one to another, since a quick pointer skips some. */
function squaresPassed(from: Square, to: Square): Square[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  const along = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * (step + 1)) / steps);
  return range(steps).map((step) => ({
    row: along(from.row, to.row, step),
    col: along(from.col, to.col, step),
  }));
}
