import { COLOUR_NAMES, COLOURS } from '@shared/board/colours';
import { squareAt } from '@shared/board/square';
import { paintedRegions, type Painting } from '@shared/design/painting';
import type { Shape } from './drawing';
import { cells, outline } from './shapes';

export const BACKDROP = 'oklch(calc(0.95 * var(--region-lightness)) 0.018 235)';

/** A design by itself. Nothing has to be read on it now, so its colours are deeper than a board's. */
export function designShapes(painting: Painting): Shape[] {
  const { size, paint, blocked } = painting;
  const regions = paintedRegions(painting).map((squares) => ({
    squares: squares.map((square) => squareAt(square, size)),
    colour: COLOURS[COLOUR_NAMES[paint[squares[0]]]],
  }));
  return [
    ...regions.map(({ squares, colour: [lightness, chroma, hue] }) => ({
      d: cells(squares),
      fill: `oklch(${lightness ** 1.2} ${chroma * 1.4} ${hue})`,
    })),
    { d: cells(blocked), fill: 'var(--blocked)' },
    { d: outline(regions.flatMap(({ squares }) => squares)), stroke: 'var(--blocked)', width: 0.09 },
  ];
}
