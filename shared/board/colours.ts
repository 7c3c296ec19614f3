import { range } from '../range';
import type { Regions, Rules } from './rules';

/**
 * Each colour's lightness, chroma and hue in OKLCH. The plainest names come first, and small boards use only those.
 * IDs and stored games name a colour by its place, so the order must not change.
 */
export const COLOURS = {
  yellow: [0.94, 0.12, 100],
  blue: [0.79, 0.1, 258],
  green: [0.82, 0.12, 148],
  orange: [0.83, 0.12, 62],
  purple: [0.75, 0.115, 305],
  pink: [0.88, 0.08, 350],
  grey: [0.8, 0.005, 280],
  red: [0.73, 0.13, 24],
  teal: [0.75, 0.095, 192],
  brown: [0.69, 0.06, 62],
  cyan: [0.91, 0.08, 205],
  lime: [0.9, 0.18, 126],
  magenta: [0.75, 0.17, 338],
  olive: [0.72, 0.1, 112],
  lilac: [0.87, 0.06, 298],
  mint: [0.92, 0.08, 165],
  slate: [0.68, 0.04, 250],
  gold: [0.81, 0.15, 90],
  peach: [0.89, 0.06, 48],
  indigo: [0.68, 0.14, 278],
  jade: [0.69, 0.11, 160],
  plum: [0.67, 0.08, 340],
  sand: [0.84, 0.05, 92],
  azure: [0.81, 0.11, 228],
  rust: [0.68, 0.14, 48],
  white: [0.98, 0.006, 95],
} satisfies Record<string, [lightness: number, chroma: number, hue: number]>;

export type Colour = keyof typeof COLOURS;

export const COLOUR_NAMES = Object.keys(COLOURS) as Colour[];

const PAINTS = new Map(COLOUR_NAMES.entries());

const cache = new WeakMap<Regions, ReadonlyMap<number, Colour>>();

/** How different two colours look: their distance in OKLab. */
export function contrast(one: Colour, other: Colour): number {
  const [[l1, c1, h1], [l2, c2, h2]] = [COLOURS[one], COLOURS[other]];
  return Math.sqrt((l1 - l2) ** 2 + c1 ** 2 + c2 ** 2 - 2 * c1 * c2 * Math.cos(((h1 - h2) * Math.PI) / 180));
}

/**
 * Each region's colour, chosen so that neighbours look least alike. It depends on the shapes and not on their
 * letters, so a puzzle looks the same wherever it came from.
 */
export function regionColours({ size, regions }: Rules): ReadonlyMap<number, Colour> {
  if (!regions || regions.painted) return PAINTS;
  const colours =
    cache.get(regions) ?? spreadColours(regions.map, size, COLOUR_NAMES.slice(0, new Set(regions.map).size));
  cache.set(regions, colours);
  return colours;
}

/** The same regions, which from now on keep these colours. Each takes the letter of its colour. */
export function paintedIn(regions: Regions, colours: ReadonlyMap<number, Colour>): Regions {
  const map = regions.map.map((region) => COLOUR_NAMES.indexOf(colours.get(region) as Colour));
  return { ...regions, map, painted: true };
}

/** Gives each region that has no colour of its `own` one from the palette, so that neighbours look least alike. */
export function spreadColours(
  map: readonly number[],
  size: number,
  palette: readonly Colour[],
  own: ReadonlyMap<number, Colour> = new Map(),
): Map<number, Colour> {
  const labels = [...new Set([...own.keys(), ...map])];
  const borders = bordersOf(
    map.map((label) => labels.indexOf(label)),
    size,
  );
  let colours = [...own.values(), ...palette];
  // The steep power lets the worst border outweigh all the good ones.
  const likeness = (choice: readonly Colour[]): number =>
    borders.reduce((sum, [a, b]) => sum + contrast(choice[a], choice[b]) ** -6, 0);

  for (let least = likeness(colours), before = Infinity; least < before;) {
    before = least;
    for (const a of colours.keys()) {
      for (const b of range(a).slice(own.size)) {
        const swapped = colours.with(a, colours[b]).with(b, colours[a]);
        // Rounding errors differ between machines, and must not decide a swap.
        if (likeness(swapped) < least * 0.999) [colours, least] = [swapped, likeness(swapped)];
      }
    }
  }
  return new Map(labels.map((label, at) => [label, colours[at]]));
}

/** Each pair of regions that share an edge, once. */
function bordersOf(map: readonly number[], size: number): (readonly [number, number])[] {
  const borders = new Map<number, readonly [number, number]>();
  map.forEach((own, at) => {
    const neighbours = [map.at(at + size), at % size < size - 1 ? map[at + 1] : undefined];
    for (const other of neighbours) {
      if (other !== undefined && other !== own) borders.set((1 << own) | (1 << other), [own, other]);
    }
  });
  return [...borders.values()];
}
