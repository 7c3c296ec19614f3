import type { Attempt } from '../board/attempt';
import { sizeName } from '../board/size';
import { fail, ok, type Result } from '../result';
import { cellsInBox } from './cells';
import { findGrids, shareOf } from './grid';
import { lengthOf, shrink, type Box, type Pixels, type Span } from './pixels';
import { showsHint } from './own-look';
import { boardIn } from './read-board';
import { withLikelyKind } from './solutions';

export interface PictureReading {
  readonly attempt: Attempt;
  /** The part of the picture that holds the board, small enough to show beside it. */
  readonly crop: Pixels;
}

/** A larger picture is shrunk before it is searched. */
const MOST_SEARCHED = 2_200_000;
const WIDEST_CROP = 900;

/** Finds the board in a screenshot, and reads its regions and marks. */
export function readPicture(original: Pixels): Result<PictureReading> {
  const picture = shrink(original, Math.ceil(Math.sqrt((original.width * original.height) / MOST_SEARCHED)));
  const grids = findGrids(picture);
  // Small boards beside a large one are thumbnails or examples.
  const widest = Math.max(...grids.map(({ x }) => lengthOf(x)));
  const large = grids.filter(({ x }) => lengthOf(x) > 0.6 * widest);
  const boards: { attempt: Attempt; grid: Box }[] = [];
  for (const grid of large) {
    if (!grid.size || boards.some((board) => shareOf(grid, board.grid) > 0)) continue;
    if (showsHint(cellsInBox(picture, grid, grid.size)))
      return fail('The hint in this picture hides part of the board, so take one without it.');
    const attempt = boardIn(picture, grid, grid.size);
    if (attempt) boards.push({ attempt, grid });
  }
  if (boards.length === 1)
    return ok({ attempt: withLikelyKind(boards[0].attempt), crop: cropTo(boards[0].grid, picture) });
  if (boards.length > 1)
    return fail('This picture shows more than one board, so crop it to the one that you want.');
  if (large.length === 0) return fail('No board was found in this picture.');
  const [{ size }] = large;
  return fail(
    size
      ? `The ${sizeName(size)} grid in this picture does not fall into ${size} clear regions, so it may be cut off, covered or blurred.`
      : 'The board in this picture is cut off, or has more squares one way than the other.',
  );
}

function cropTo({ x, y }: Box, picture: Pixels): Pixels {
  const margin = lengthOf(x) / 50;
  const widened = ({ from, to }: Span, end: number): Span => ({
    from: Math.max(0, Math.round(from - margin)),
    to: Math.min(end, Math.round(to + margin)),
  });
  const box = { x: widened(x, picture.width), y: widened(y, picture.height) };
  return shrink(picture, Math.ceil(lengthOf(box.x) / WIDEST_CROP), box);
}
