import { COLOUR_NAMES, COLOURS, spreadColours, type Colour } from '../board/colours';
import { UNPAINTED, type Painting } from './painting';

/**
 * The colours of regions that were grown within a painting. A colour's largest region keeps it, and the others take its
 * nearest shades. The unpainted ones take pale colours that are least like the picture's.
 */
export function shadesFor({ size, paint }: Painting, map: readonly number[]): Map<number, Colour> {
  const area = (region: number): number => map.filter((each) => each === region).length;
  const paints = new Map(
    paint.flatMap((colour, at) => (colour === UNPAINTED ? [] : [[map[at], COLOUR_NAMES[colour]]])),
  );
  const painted = [...paints.keys()].sort((a, b) => area(b) - area(a));
  const used = painted.map((region) => paints.get(region) as Colour);
  const spare = COLOUR_NAMES.filter((colour) => !used.includes(colour));
  const own = new Map<number, Colour>();
  painted.forEach((region, at) => {
    spare.sort((a, b) => hueGap(a, used[at]) - hueGap(b, used[at]));
    own.set(region, used.indexOf(used[at]) === at ? used[at] : (spare.shift() as Colour));
  });
  const quietness = (colour: Colour): number =>
    COLOURS[colour][0] - COLOURS[colour][1] + Math.min(0.3, ...used.map((each) => hueGap(each, colour)));
  spare.sort((a, b) => quietness(b) - quietness(a));
  return spreadColours(map, size, spare.slice(0, size - own.size), own);
}

/** A distance in OKLab in which even a slight tint counts, so that pink is nearer to magenta than to white. */
function hueGap(one: Colour, other: Colour): number {
  const [[l1, c1, h1], [l2, c2, h2]] = [COLOURS[one], COLOURS[other]];
  return Math.sqrt((l1 - l2) ** 2 + c1 + c2 - 2 * Math.sqrt(c1 * c2) * Math.cos(((h1 - h2) * Math.PI) / 180));
}
