import type { Position } from '../board/position';
import { hasSquare } from '../board/square';
import { DESIGNS, placingsOf, type Design } from './design';
import { paintedRegions, type Painting } from './painting';

export interface FoundDesign {
  readonly design: Design;
  readonly painting: Painting;
}

/** The design that a puzzle shows, and where. A board that has been given other colours is someone's own picture. */
export function findDesign({ size, regions, blocked }: Position): FoundDesign | undefined {
  if (!regions) return undefined;
  const areas = tally(regions.map);
  const known = new Set(areas.values());
  const fits = (painting: Painting): boolean =>
    painting.blocked.length === blocked.length &&
    painting.blocked.every((square) => hasSquare(blocked, square)) &&
    paintedRegions(painting).every((squares) => {
      const region = (regions.painted ? painting.paint : regions.map)[squares[0]];
      return (
        areas.get(region) === squares.length && squares.every((square) => regions.map[square] === region)
      );
    });

  for (const design of DESIGNS) {
    // The regions' areas rule out nearly every design, and are quicker to compare than its placings.
    const letters = design.draw(size).join('').toLowerCase().match(/\w/g) ?? [];
    const painting =
      [...tally(letters).values()].every((area) => known.has(area)) && placingsOf(design, size).find(fits);
    if (painting) return { design, painting };
  }
  return undefined;
}

function tally<Item>(items: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
