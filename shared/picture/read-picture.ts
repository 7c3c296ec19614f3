import type { Attempt } from '../board/attempt';
import { fail, ok, type Result } from '../result';
import { cellsInBox } from './cells';
import { isCutOff } from './cut-off';
import { findGrids, shareOf } from './grid/grid';
import { lengthOf, shrink, type Box, type Pixels, type Span } from './pixels';
import { showsHint } from './own-look';
import { boardIn } from './read-board';
import type { PictureRefusal } from './refusal';

export interface PictureReading {
  readonly attempt: Attempt;
  /** The part of the picture that holds the board, small enough to show beside it. */
  readonly crop: Pixels;
}

/** A larger picture is shrunk before it is searched. */
const MOST_SEARCHED = 2_200_000;
const WIDEST_CROP = 900;

/** Finds the board in a screenshot, and reads its regions and marks. */
export function readPicture(original: Pixels): Result<PictureReading, PictureRefusal> {
  const picture = shrink(original, Math.ceil(Math.sqrt((original.width * original.height) / MOST_SEARCHED)));
  const grids = findGrids(picture);
  // Small boards beside a large one are thumbnails or examples.
  const widest = Math.max(...grids.map(({ x }) => lengthOf(x)));
  const large = grids.filter(({ x }) => lengthOf(x) > 0.6 * widest);
  const boards: { attempt: Attempt; grid: Box }[] = [];
  for (const grid of large) {
    if (!grid.size || boards.some((board) => shareOf(grid, board.grid) > 0)) continue;
    const cells = cellsInBox(picture, grid, grid.size);
    if (showsHint(cells)) return fail(['hint-showing']);
    const attempt = boardIn(picture, grid, cells);
    if (attempt && isCutOff(picture, grid, cells)) return fail(['cut-off']);
    if (attempt) boards.push({ attempt, grid });
  }
  if (boards.length === 1) return ok({ attempt: boards[0].attempt, crop: cropTo(boards[0].grid, picture) });
  if (boards.length > 1) return fail(['several-boards']);
  if (large.length === 0) return fail(['no-grid']);
  const [{ size }] = large;
  return fail(size ? ['unclear-regions', size] : ['uneven-grid']);
}

function cropTo(grid: Box, picture: Pixels): Pixels {
  const margin = lengthOf(grid.x) / 50;
  const widened = ({ from, to }: Span, end: number): Span => ({
    from: Math.max(0, Math.round(from - margin)),
    to: Math.min(end, Math.round(to + margin)),
  });
  const [x, y] = [widened(grid.x, picture.width), widened(grid.y, picture.height)];
  const [width, height] = [lengthOf(x), lengthOf(y)];
  const data = new Uint8Array(4 * width * height);
  for (let row = 0; row < height; row++) {
    const start = 4 * ((y.from + row) * picture.width + x.from);
    data.set(picture.data.subarray(start, start + 4 * width), 4 * row * width);
  }
  return shrink({ width, height, data }, Math.ceil(width / WIDEST_CROP));
}
