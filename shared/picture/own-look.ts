import { SIDES, type Cell } from './cells';
import { brightness, distance, type Rgb } from './pixels';

// What only our own boards show. The colours are those of renderer/app/styles/tokens.css, in both themes.

export type Backdrop = 'chequered' | 'coloured';

const BLOCKED: Record<Backdrop, readonly Rgb[]> = {
  chequered: [
    [0x7b, 0x75, 0x85],
    [0x1e, 0x1c, 0x26],
  ],
  coloured: [
    [0x4a, 0x45, 0x55],
    [0x1e, 0x1c, 0x26],
  ],
};

const ADVICE: readonly Rgb[] = [
  [0x08, 0x70, 0x5f],
  [0x5f, 0xd9, 0xc0],
];

function isNear(colour: Rgb, known: readonly Rgb[], slack: number): boolean {
  return known.some((other) => distance(colour, other) < slack);
}

export function hasBlockedColour({ colour }: Cell, backdrop: Backdrop): boolean {
  return isNear(colour, BLOCKED[backdrop], 14);
}

/** A hint outlines some squares. It also veils the others, and draws queens and crosses that are not the player's. */
export function showsHint(cells: readonly Cell[]): boolean {
  return cells.some(
    ({ at, colour }) =>
      !isNear(colour, ADVICE, 40) &&
      SIDES.some(([x, y]) => [0.47, 0.5, 0.53].every((out) => isNear(at(out * x, out * y), ADVICE, 16))),
  );
}

/** A given queen stands in a thin frame. */
export function isFramed({ at }: Cell): boolean {
  return SIDES.every(([x, y]) => {
    const light = (out: number): number => brightness(at(out * x, out * y));
    const away = (out: number): number => Math.abs(light(out) - light(0.35));
    const frame = Math.max(away(0.385), away(0.4), away(0.415));
    return frame > 30 && Math.min(away(0.43), away(0.445)) < frame / 2;
  });
}

/** The colours of the broad stripes that run right through a square, between queens in conflict. */
export function stripesOn({ at, colour }: Cell): Rgb[] {
  return [...SIDES.slice(0, 2), [0.8, 0.8], [0.8, -0.8]].flatMap(([x, y]) => {
    const [first, ...rest] = [-0.41, -0.3, 0.3, 0.41].flatMap((along) =>
      [-0.06, 0.06].map((aside) => at(along * x + aside * y, along * y - aside * x)),
    );
    return distance(first, colour) > 30 && rest.every((other) => distance(first, other) < 25) ? [first] : [];
  });
}
