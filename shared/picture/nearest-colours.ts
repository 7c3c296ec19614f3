import { convertLabToLch, convertLchToLab, convertRgbToOklab } from 'culori/fn';
import { COLOUR_NAMES, COLOURS, type Colour } from '../board/colours';
import type { Rgb } from './pixels';

/**
 * A different one of our colours for each region, given the colours of its squares. The square that matches best
 * decides, since the others may be dimmed. A picture in greys has no colours to keep.
 */
export function nearestColours(regions: readonly (readonly Rgb[])[]): Map<number, Colour> | undefined {
  if (regions.flat().every((rgb) => Math.max(...rgb) - Math.min(...rgb) < 16)) return undefined;
  const matches = regions.flatMap((seen, region) =>
    COLOUR_NAMES.map((colour, rank) => {
      // Of two that are about as near, the plainer name wins: "orange" before "peach".
      const gap = Math.min(...seen.map((rgb) => gapBetween(rgb, colour))) * (1 + rank / 10);
      return { region, colour, gap };
    }),
  );
  const chosen = new Map<number, Colour>();
  for (const { region, colour } of matches.sort((a, b) => a.gap - b.gap)) {
    if (!chosen.has(region) && ![...chosen.values()].includes(colour)) chosen.set(region, colour);
  }
  return chosen;
}

/** In OKLab, weighted as names are: a strong blue is as blue as our pale one, but a slight tint is not grey. */
function gapBetween([red, green, blue]: Rgb, colour: Colour): number {
  const seen = convertLabToLch(convertRgbToOklab({ r: red / 255, g: green / 255, b: blue / 255 }));
  const [l, c, h] = COLOURS[colour];
  const [one, other] = [seen, { c, h }].map((lch) => convertLchToLab({ l, h: lch.h, c: Math.sqrt(lch.c) }));
  // The dark theme draws regions a little darker.
  const lightness = Math.min(Math.abs(seen.l - l), Math.abs(seen.l - 0.95 * l));
  return Math.hypot(lightness, one.a - other.a, one.b - other.b);
}
