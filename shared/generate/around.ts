import { emptyPosition } from '../board/position';
import type { Regions } from '../board/rules';
import { squareIndex } from '../board/square';
import { Worksheet } from '../deduce/worksheet';
import { colouredBy, paintedRegions, unpaintedPieces, type Painting } from '../design/painting';
import type { Candidate } from './candidate';
import type { Goal } from './goal';
import { growRegions } from './grow-regions';
import { shuffled, type Random } from './random';
import { RegionMap, UNCLAIMED } from './region-map';
import { bareSheet, improve, type Taste } from './regions';

/** A plain background shows the painting best. The queens decide much here, so a try that is stuck ends soon. */
export const BACKGROUND: Taste = { borderCost: 1.5, largestShare: 1, seekingDraws: 1500 };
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

/** Squares that must hold a queen. */
interface Area {
  readonly squares: readonly number[];
  /** A painted region holds only one, but an unpainted piece may hold more. */
  readonly onlyOne: boolean;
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
    const search = { left: MOST_PLACINGS, random };
    const queens = drawQueensIn(sheet, (areas[chosen] ??= areasOf(painting)), search);
    spent += (MOST_PLACINGS - search.left) / 4;
    if (!queens) continue;

    const map = new RegionMap(layout, queens, goal.rungs, blocked);
    const score =
      map.lay(ownersOf(areas[chosen], queens), false) &&
      growRegions(map, random, PATIENCE) &&
      improve(map, goal, BACKGROUND, random);
    spent += map.work;
    if (!score || score.shortfall > 0) continue;
    const regions = colouredBy(painting, { kind, map: map.owners });
    return {
      position: { ...emptyPosition(size), blocked: painting.blocked, regions },
      solution: queens.map((queen) => queen % size),
      score,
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

/** The squares of a random solution with a queen in every area, in reading order. */
export function drawQueensIn(
  sheet: Worksheet,
  areas: readonly Area[],
  search: { left: number; readonly random: Random },
): number[] | undefined {
  if (areas.length > sheet.queensLeft) return undefined;
  if (sheet.queensLeft === 0) return [];
  const tightest = areas
    .map(({ squares }) => squares.filter((square) => sheet.isOpen(square)))
    .reduce(
      (least, open) => (open.length < least.length ? open : least),
      sheet.openIn(sheet.counts.indexOf(Math.min(...sheet.counts))),
    );
  for (const queen of shuffled(tightest, search.random)) {
    if (search.left === 0) break;
    search.left--;
    const next = sheet.copy();
    next.place(queen);
    const met = areas.find(({ squares }) => squares.includes(queen));
    if (met?.onlyOne) for (const square of met.squares) if (next.isOpen(square)) next.close(square);
    const rest = drawQueensIn(
      next,
      areas.filter((area) => area !== met),
      search,
    );
    if (rest) return [queen, ...rest].sort((a, b) => a - b);
  }
  return undefined;
}
