import { COLOURS, regionColours, type Colour } from '@shared/board/colours';
import type { Position } from '@shared/board/position';
import { housesOf, squaresIn, type House, type Rules } from '@shared/board/rules';
import type { Square } from '@shared/board/square';
import { cells, darkSquares, dots, gridLines, outline, QUEEN_SCALE, queens } from './shapes';

// The one drawing of a board, as data: the window, thumbnails, print and saved pictures all paint these shapes.

/** A path in board units. Its colours are CSS, and its lines have round ends. */
export interface Shape {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  /** The path is drawn this many times its size. */
  readonly scale?: number;
}

export type Ground = Omit<Position, 'queens'>;

export function paintOf(colour: Colour | undefined): string {
  if (!colour) return 'var(--unpainted)';
  const [lightness, chroma, hue] = COLOURS[colour];
  return `oklch(calc(${lightness} * var(--region-lightness)) ${chroma} ${hue})`;
}

/** The squares, with the regions' borders on top. */
export function groundShapes(ground: Ground): Shape[] {
  const { size } = ground;
  const blocked = { d: cells(ground.blocked), fill: 'var(--blocked)' };
  const grid = { d: gridLines(size), stroke: 'var(--grid)', width: size / 600 };
  if (!ground.regions) {
    return [
      { d: whole(size), fill: 'var(--square-light)' },
      { d: darkSquares(size), fill: 'var(--square-dark)' },
      blocked,
      grid,
    ];
  }
  const colours = regionColours(ground);
  const regions = regionsOn(ground).map((region) => ({
    d: cells(squaresIn(ground, region)),
    fill: paintOf(colours.get(region.index)),
  }));
  return [...regions, blocked, grid, ...borderShapes(ground)];
}

export function borderShapes(rules: Rules): Shape[] {
  if (!rules.regions) return [];
  const outlines = regionsOn(rules).map((region) => outline(squaresIn(rules, region)));
  const width = 0.03 + rules.size / 320;
  return [
    { d: outlines.join(''), stroke: 'var(--border)', width },
    { d: whole(rules.size), stroke: 'var(--border)', width: 2 * width },
  ];
}

function regionsOn(rules: Rules): House[] {
  return housesOf(rules).filter(({ kind }) => kind === 'region');
}

function whole(size: number): string {
  return `M0 0H${size}V${size}H0z`;
}

export function crownShape(squares: readonly Square[], scale = QUEEN_SCALE): Shape {
  return { d: queens(squares, scale), fill: 'var(--queen)', scale };
}

/** For squares too small for crowns. On a large board a dot outgrows its square, or it could not be seen. */
export function dotShape(squares: readonly Square[], size: number): Shape {
  return { d: dots(squares), stroke: 'var(--queen)', width: Math.max(0.64, size / 24) };
}
