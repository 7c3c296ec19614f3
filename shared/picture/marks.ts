import { range } from '../range';
import type { Cell } from './cells';
import { isFramed, stripesOn } from './own-look';
import { brightness, distance, sum, type Rgb } from './pixels';

export type Mark = 'queen' | 'given' | 'cross';

const STEP = 0.025;

/** Points in a square's middle, short of the corner where a region's letter stands. */
const MIDDLE = range(25)
  .flatMap((row) => range(25).map((col) => [(col - 12) * STEP, (row - 12) * STEP]))
  .filter(([x, y]) => Math.hypot(x, y) < 0.3);

/** Points round the middle, which few marks reach. */
const AROUND = range(48).map((step) =>
  [Math.cos, Math.sin].map((part) => 0.35 * part((step * Math.PI) / 24)),
);

/** A cross has its ink on the diagonals, and a queen all round. A small dot or ring is neither. */
export function markOn(cell: Cell): Mark | undefined {
  const grounds = [cell.colour, ...stripesOn(cell)];
  const contrastAt = ([x, y]: readonly number[]): number => {
    const seen = cell.at(x, y);
    return Math.min(...grounds.map((ground) => contrast(seen, ground)));
  };
  const contrasts = MIDDLE.map(contrastAt);
  const strongest = Math.max(...contrasts);
  if (strongest < 28) return undefined;
  const floor = Math.min(40, strongest / 3);
  const ink = MIDDLE.map(([x, y], at) => ({
    x,
    y,
    weight: Math.min(floor, contrasts[at] - floor) / floor,
  })).filter(({ weight }) => weight > 0);
  // Some games hatch the squares of a conflict. Hatching is as dense round the middle as in it.
  const around = AROUND.filter((point) => contrastAt(point) > floor).length / AROUND.length;
  if (around > 0.12 && ink.length / MIDDLE.length < around + 0.2) return undefined;
  const total = sum(ink.map(({ weight }) => weight));
  const mean = (measure: (x: number, y: number) => number): number =>
    sum(ink.map(({ x, y, weight }) => weight * measure(x, y))) / total;
  const [midX, midY] = [mean((x) => x), mean((_, y) => y)];
  const squared = (x: number, y: number): number => (x - midX) ** 2 + (y - midY) ** 2;
  const radius = Math.sqrt(mean(squared));
  // 1 for ink on the diagonals alone, 0 for a disc, and about 0.4 for a solid square.
  const slant =
    mean((x, y) => 8 * ((x - midX) * (y - midY)) ** 2 - squared(x, y) ** 2) /
    mean((x, y) => squared(x, y) ** 2);
  if (Math.hypot(midX, midY) > 0.17) return undefined;
  // Noise and dithering are scattered thinly.
  if (total * STEP ** 2 < 0.6 * radius ** 2) return undefined;
  if (radius < 0.11) return slant > 0.2 && radius > 0.036 ? 'cross' : undefined;
  if (slant > 0.45) return 'cross';
  return isFramed(cell) ? 'given' : 'queen';
}

/** Mostly by brightness, since JPEG smears a square's hue into its neighbours. */
function contrast(a: Rgb, b: Rgb): number {
  return Math.max(Math.abs(brightness(a) - brightness(b)), distance(a, b) / 3);
}
