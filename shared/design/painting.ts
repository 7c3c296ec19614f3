import { COLOUR_NAMES, paintedIn, spreadColours, type Colour } from '../board/colours';
import type { Regions } from '../board/rules';
import { neighboursOn, type Square } from '../board/square';

export const UNPAINTED = -1;

/** A board with some of its regions painted, by a design or by a player. */
export interface Painting {
  readonly size: number;
  /** Each square's colour in reading order, as its place in `COLOUR_NAMES`, or `UNPAINTED`. A colour is a region. */
  readonly paint: readonly number[];
  readonly blocked: readonly Square[];
}

/** Palest first, so that the painted regions stand out. */
const QUIET: readonly Colour[] = [
  ...(['cyan', 'lilac', 'mint', 'peach', 'sand', 'white', 'pink', 'grey', 'yellow'] as const),
  ...(['azure', 'green', 'blue', 'orange', 'lime'] as const),
];

/** The squares of each colour. */
export function paintedRegions({ paint }: Painting): number[][] {
  const colours = [...new Set(paint)].filter((colour) => colour !== UNPAINTED);
  return colours.map((colour) => [...paint.keys()].filter((square) => paint[square] === colour));
}

/** The pieces into which the paint cuts the rest of the board. */
export function unpaintedPieces({ size, paint }: Painting): number[][] {
  return piecesOf(paint, size).filter(([square]) => paint[square] === UNPAINTED);
}

/** The squares of each patch of one colour, or of none. */
export function piecesOf(paint: readonly number[], size: number): number[][] {
  const left = new Set(paint.keys());
  const pieces = [];
  for (const first of left) {
    const piece = [...flood([first], paint, neighboursOn(size))];
    for (const square of piece) left.delete(square);
    pieces.push(piece);
  }
  return pieces;
}

/** The squares that can be reached from `starts` without leaving their colour, stepping only where `canStep`. */
export function flood(
  starts: readonly number[],
  paint: readonly number[],
  neighbours: readonly (readonly number[])[],
  canStep: (square: number) => boolean = () => true,
): Set<number> {
  const reached = new Set(starts);
  for (const square of reached) {
    for (const other of neighbours[square])
      if (paint[other] === paint[square] && canStep(other)) reached.add(other);
  }
  return reached;
}

/** Regions that were grown round the painting, in its colours and otherwise in quiet ones. */
export function colouredBy({ size, paint }: Painting, regions: Regions): Regions {
  const own = new Map<number, Colour>();
  paint.forEach(
    (colour, square) => colour !== UNPAINTED && own.set(regions.map[square], COLOUR_NAMES[colour]),
  );
  const spare = [...new Set([...QUIET, ...COLOUR_NAMES])].filter(
    (colour) => ![...own.values()].includes(colour),
  );
  // One more than is needed lets a colour that is too like the painting's stay out.
  return paintedIn(regions, spreadColours(regions.map, size, spare.slice(0, size - own.size + 1), own));
}
