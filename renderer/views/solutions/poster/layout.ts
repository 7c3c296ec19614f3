import { range } from '@shared/range';

/** In millimetres: an A4 page, which scales to any of the A sizes. */
export const PAGE = { width: 210, height: 297, margin: 14 };

const [TOP, BOTTOM] = [42, 18];
/** In board sides: the gap between boards, and the room under each for its number. */
const [GAP, CAPTION] = [0.13, 0.15];
const LARGEST_SIDE = 170;

export interface PosterGrid {
  readonly side: number;
  readonly placeOf: (index: number) => { x: number; y: number };
}

/** The largest boards that let `count` of them fit on the page. */
export function gridOf(count: number): PosterGrid {
  const [width, height] = [PAGE.width - 2 * PAGE.margin, PAGE.height - TOP - BOTTOM];
  const across = (columns: number): number => columns * (1 + GAP) - GAP;
  const down = (columns: number): number => Math.ceil(count / columns) * (1 + GAP + CAPTION) - GAP;
  const sideWith = (columns: number): number =>
    Math.min(width / across(columns), height / down(columns), LARGEST_SIDE);
  const columns = range(count).reduce((best, at) => (sideWith(at + 1) > sideWith(best) ? at + 1 : best), 1);
  const side = sideWith(columns);
  const left = (PAGE.width - side * across(columns)) / 2;
  const top = TOP + (height - side * down(columns)) / 3;
  return {
    side,
    placeOf: (index) => ({
      x: left + (index % columns) * side * (1 + GAP),
      y: top + Math.floor(index / columns) * side * (1 + GAP + CAPTION),
    }),
  };
}
