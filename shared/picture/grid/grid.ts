import { MAX_SIZE } from '../../board/size';
import { boxesAmong } from './boxes';
import { edgesOf, type Edge, type Edges } from './edges';
import { lengthOf, overlap, type Box, type Pixels, type Span } from '../pixels';
import { areAlike, nearestLine, spacingIn, type Spacing } from './spacing';

/** Where a grid lies, from its first line to its last. One that is cut off has no size. */
export interface Grid extends Box {
  readonly size?: number;
}

const SMALLEST_BOARD = 4;
const MOST_BOXES = 24;

/** The picture's whole grids of squares, the widest first. If it has none, one that is cut off. */
export function findGrids(picture: Pixels): Grid[] {
  const edges = edgesOf(picture);
  const boxes = boxesAmong(edges, 6 + Math.max(picture.width, picture.height) / 50);
  const squares = boxes.filter(({ x, y }) => areAlike(lengthOf(x), lengthOf(y)));
  const grids: Grid[] = [];
  for (const box of squares.slice(0, MOST_BOXES)) {
    const grid = !grids.some((found) => shareOf(box, found) > 0.9) && gridIn(box, edges);
    if (grid && grid.size) grids.push(grid);
  }
  if (grids.length > 0) return grids.sort((a, b) => lengthOf(b.x) - lengthOf(a.x));
  // A board that fills the picture may have no frame, and no line that runs all the way.
  const whole = { x: { from: 0, to: picture.width }, y: { from: 0, to: picture.height } };
  for (const box of [whole, ...boxes.slice(0, MOST_BOXES / 2)]) {
    const grid = gridIn(box, edges);
    if (grid) return [grid];
  }
  return [];
}

/** How much of a box lies in another, from 0 to 1. */
export function shareOf({ x, y }: Box, other: Box): number {
  return (Math.max(0, overlap(x, other.x)) / lengthOf(x)) * (Math.max(0, overlap(y, other.y)) / lengthOf(y));
}

function gridIn(box: Box, edges: Edges): Grid | undefined {
  const spacing = spacingIn(box, edges);
  if (!spacing) return undefined;
  const [columns, rows] = spacing;
  const [x, y] = [snap(box.x, columns), snap(box.y, rows)];
  if (!x || !y || runOn(edges.upright, columns, x, y) || runOn(edges.level, rows, y, x)) return box;
  const size = Math.round(lengthOf(x) / columns.pitch);
  if (size !== Math.round(lengthOf(y) / rows.pitch)) return box;
  return size >= SMALLEST_BOARD && size <= MAX_SIZE ? { x, y, size } : undefined;
}

/** The span from line to line, unless it ends in the midst of a square. */
function snap(span: Span, spacing: Spacing): Span | undefined {
  const [from, to] = [nearestLine(spacing, span.from), nearestLine(spacing, span.to)];
  const miss = Math.max(Math.abs(from - span.from), Math.abs(to - span.to));
  // JPEG can wipe out the last eight pixels of a faint line.
  return miss < 0.29 * spacing.pitch ? { from, to } : undefined;
}

/** Whether the lines within `span` go on past either end of `extent`, which then holds only part of the board. */
function runOn(edges: readonly Edge[], spacing: Spacing, span: Span, extent: Span): boolean {
  const { pitch } = spacing;
  const inner = edges.filter(
    ({ at }) =>
      at > span.from + pitch / 2 &&
      at < span.to - pitch / 2 &&
      Math.abs(at - nearestLine(spacing, at)) < 1 + pitch / 10,
  );
  return [extent.from - 0.7 * pitch, extent.to + 0.2 * pitch].some((from) => {
    const beyond = inner.filter((edge) => overlap(edge, { from, to: from + pitch / 2 }) > 0.45 * pitch);
    return (
      new Set(beyond.map(({ at }) => nearestLine(spacing, at))).size > Math.max(1, lengthOf(span) / pitch / 4)
    );
  });
}
