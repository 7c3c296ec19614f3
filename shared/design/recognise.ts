import type { Position } from '../board/position';
import { hasSquare, squareAt } from '../board/square';
import { DESIGNS, placingsOf, type Design } from './design';
import { colouredBy, paintedRegions, type Painting } from './painting';

export interface FoundDesign {
  readonly design: Design;
  readonly painting: Painting;
}

/**
 * The design that a puzzle shows, and where. A board in other colours is someone's own picture, unless `anyColours`.
 * The region of a blocked square does not count, since a small picture of the board may not show it.
 */
export function findDesign(
  { size, regions, blocked }: Position,
  anyColours = false,
): FoundDesign | undefined {
  if (!regions) return undefined;
  const isOpen = (square: number): boolean => !hasSquare(blocked, squareAt(square, size));
  const areas = tally(regions.map.filter((_, square) => isOpen(square)));
  const known = new Set(areas.values());
  const fits = (painting: Painting): boolean =>
    painting.blocked.length === blocked.length &&
    painting.blocked.every((square) => hasSquare(blocked, square)) &&
    paintedRegions(painting).every((squares) => {
      const open = squares.filter(isOpen);
      const region = (regions.painted && !anyColours ? painting.paint : regions.map)[open[0]];
      return areas.get(region) === open.length && open.every((square) => regions.map[square] === region);
    });

  for (const design of DESIGNS) {
    // The regions' areas rule out nearly every design, and are quicker to compare than its placings.
    const letters = design.draw(size).join('').match(/[a-z]/g) ?? [];
    const painting =
      [...tally(letters).values()].every((area) => known.has(area)) && placingsOf(design, size).find(fits);
    if (painting) return { design, painting };
  }
  return undefined;
}

/** A board that shows a design, with each blocked square in the design's region, and its colours if it has none. */
export function asDesigned(position: Position): Position {
  const { size, regions, blocked } = position;
  const painting = findDesign(position)?.painting;
  if (!regions || !painting) return position;
  const map = [...regions.map];
  for (const squares of paintedRegions(painting)) {
    const [open] = squares.filter((square) => !hasSquare(blocked, squareAt(square, size)));
    for (const square of squares) map[square] = map[open];
  }
  const whole = { ...regions, map };
  return { ...position, regions: regions.painted ? whole : colouredBy(painting, whole) };
}

function tally<Item>(items: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
