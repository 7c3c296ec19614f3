import { emptyPosition } from '../../board/position';
import type { Regions } from '../../board/rules';
import { squareIndex } from '../../board/square';
import { colouredBy, paintedRegions, unpaintedPieces, type Painting } from '../../design/painting';
import { drawQueens, type Area, type Candidate } from '../candidate';
import type { Goal } from '../goal';
import type { Random } from '../random';
import { RegionMap, UNCLAIMED } from './region-map';
import { BACKGROUND, bareSheet, growPuzzle } from './regions';

/** Most solutions leave squares that no region can take, and drawing another is quicker than mending those. */
const PATIENCE = 9;
/** Queens tried in one search for a solution. */
const MOST_PLACINGS = 200;

interface Surround {
  readonly kind: Regions['kind'];
  readonly goal: Goal;
  /** How many queens and squares may be tried in all. Counting these, not time, gives every machine the same puzzle. */
  readonly effort: number;
}

/** Keeps one of the paintings, which are all of one size, and grows the rest of the board until it meets the goal. */
export function growAround(
  paintings: readonly Painting[],
  { kind, goal, effort }: Surround,
  random: Random,
): Candidate | undefined {
  const { size } = paintings[0];
  const [bare, { layout }] = [bareSheet(kind, size), bareSheet(kind, size)];
  const areas: Area[][] = [];

  for (let spent = 0; spent < effort; spent++) {
    const chosen = random(paintings.length);
    const painting = paintings[chosen];
    const blocked = painting.blocked.map((square) => squareIndex(square, size));
    const sheet = bare.copy();
    for (const square of blocked) sheet.close(square);
    const placings = { left: MOST_PLACINGS };
    const queens = drawQueens(sheet, random, (areas[chosen] ??= areasOf(painting)), placings);
    spent += (MOST_PLACINGS - placings.left) / 4;
    if (!queens) continue;

    const map = new RegionMap(layout, queens, goal.rungs, blocked);
    const grown =
      map.lay(ownersOf(areas[chosen], queens), false) && growPuzzle(map, goal, BACKGROUND, random, PATIENCE);
    spent += map.work;
    if (!grown) continue;
    const regions = colouredBy(painting, { kind, map: map.owners });
    return {
      position: { ...emptyPosition(size), blocked: painting.blocked, regions },
      solution: queens.map((queen) => queen % size),
    };
  }
  return undefined;
}

function areasOf(painting: Painting): Area[] {
  return [
    ...paintedRegions(painting).map((squares) => ({ squares, onlyOne: true })),
    ...unpaintedPieces(painting).map((squares) => ({ squares, onlyOne: false })),
  ];
}

/** An area with one queen is all hers. */
function ownersOf(areas: readonly Area[], queens: readonly number[]): number[] {
  const owners = Array<number>(queens.length ** 2).fill(UNCLAIMED);
  for (const { squares } of areas) {
    const inside = queens.filter((queen) => squares.includes(queen));
    if (inside.length === 1) for (const square of squares) owners[square] = queens.indexOf(inside[0]);
  }
  return owners;
}
