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

// Lengths in squares.
/** How far a click may slip. */
const SHAKE = 0.3;
/** How far from the middle of its lane a drag has turned: if it heads across the lane, and wherever it heads. */
const TURN = 0.7;
const STRAY = 1.3;
/** The latest stretch of a drag, which gives its heading. */
const TRAIL = 0.5;

const ROW: Point = { x: 1, y: 0 };
const COLUMN: Point = { x: 0, y: 1 };

export function middleOf({ row, col }: Square): Point {
  return { x: col + 0.5, y: row + 0.5 };
}

/** The square may lie off the board. */
export function squareUnder({ x, y }: Point): Square {
  return { row: Math.floor(y), col: Math.floor(x) };
}

const between = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });
const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);
const axisOf = ({ x, y }: Point): Point => (Math.abs(x) >= Math.abs(y) ? ROW : COLUMN);

/** Tells the drag of no move until the pointer has gone further than a shaky click does. */
export function withoutShake(origin: Point, drag: Drag): Drag {
  let moved = false;
  return {
    ...drag,
    move: (square, point) => {
      moved ||= lengthOf(between(origin, point)) > SHAKE;
      if (moved) drag.move(square, point);
    },
  };
}

/**
 * Keeps a drag on the row, column or diagonal that it starts along, until it clearly turns into another row or column.
 * Its squares run on past the board's edge, so that a flick misses none.
 */
export function alongLanes(origin: Point, drag: Drag): Drag {
  const start = squareUnder(origin);
  let [through, step, trail, begun] = [start, ROW, origin, false];
  return {
    ...drag,
    move: (_, point) => {
      const heading = between(trail, point);
      const kept = Math.min(1, TRAIL / lengthOf(heading));
      trail = { x: point.x - heading.x * kept, y: point.y - heading.y * kept };

      let { x, y } = between(middleOf(through), point);
      const aside = Math.abs(x * step.y - y * step.x) / lengthOf(step);
      if (!begun) step = firstStep(between(origin, point));
      else if (aside > (axisOf(heading) === step ? STRAY : TURN))
        [through, step, x, y] = [squareUnder(point), axisOf(heading), 0, 0];

      const steps = Math.round((x * step.x + y * step.y) / lengthOf(step) ** 2);
      begun ||= steps !== 0;
      drag.move({ row: through.row + steps * step.y, col: through.col + steps * step.x }, point);
    },
  };
}

/** A diagonal takes only the headings within ten degrees of it, since rows and columns are meant far more often. */
function firstStep(heading: Point): Point {
  const slope = Math.abs(heading.y / heading.x);
  return slope > 0.7 && slope < 1 / 0.7 ? { x: 1, y: Math.sign(heading.x * heading.y) } : axisOf(heading);
}
