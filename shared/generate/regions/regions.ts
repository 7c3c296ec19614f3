import { emptyPosition } from '../../board/position';
import type { Regions } from '../../board/rules';
import { allSquares } from '../../board/square';
import { Layout } from '../../deduce/layout';
import { Worksheet } from '../../deduce/worksheet';
import { drawQueens, type Candidate } from '../candidate';
import { scoreOf, worth, type Goal, type Score } from '../goal';
import { growRegions } from './grow';
import type { Random } from '../random';
import { RegionMap } from './region-map';

/** How regions should look, and how long to seek a level for. */
interface Taste {
  /** The merit that each edge of border costs. */
  readonly borderCost: number;
  /** The most of the board that one region may take. */
  readonly largestShare: number;
  /** Squares drawn for a move while the puzzle falls short of its goal. */
  readonly seekingDraws: number;
}

const PLAIN: Taste = { borderCost: 0.75, largestShare: 0.36, seekingDraws: 4000 };
/** A plain background shows a painting best. The queens decide much there, so a try that is stuck ends soon. */
export const BACKGROUND: Taste = { borderCost: 1.5, largestShare: 1, seekingDraws: 1500 };
const MOST_TRIES = 300;
/** Squares drawn for a move once the puzzle meets its goal, to make it better still. */
const POLISHING_DRAWS = 600;
/** The most worth that a move may cost while the puzzle falls short. Some steps back get it out of a rut. */
const MOST_SETBACK = 18;

/** Regions that are rows rule nothing out, and each holds its row's queen. */
export function bareSheet(kind: Regions['kind'], size: number): Worksheet {
  const board = { ...emptyPosition(size), regions: { kind, map: allSquares(size).map(({ row }) => row) } };
  return Worksheet.of(board, new Layout(board));
}

/** A puzzle with regions. Each try improves itself, so the first that meets the goal will do. */
export function regionPuzzle(
  kind: Regions['kind'],
  size: number,
  goal: Goal,
  random: Random,
): Candidate | undefined {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const bare = bareSheet(kind, size);
    const queens = drawQueens(bare, random) ?? [];
    const map = new RegionMap(bare.layout, queens, goal.rungs);
    if (!growPuzzle(map, goal, PLAIN, random)) continue;
    const firstSeen = [...new Set(map.owners)];
    const regions = { kind, map: map.owners.map((owner) => firstSeen.indexOf(owner)) };
    return { position: { ...emptyPosition(size), regions }, solution: queens.map((queen) => queen % size) };
  }
  return undefined;
}

/**
 * Grows the regions, moves squares across borders until the puzzle meets its goal, and then a while longer to make it
 * better. Says whether it meets the goal.
 */
export function growPuzzle(
  map: RegionMap,
  goal: Goal,
  taste: Taste,
  random: Random,
  patience = Infinity,
): boolean {
  if (!growRegions(map, random, patience)) return false;
  let score = scoreMap(map, goal, taste);
  const keepIf = (isGood: (moved: Score) => boolean) => (): boolean => {
    const moved = scoreMap(map, goal, taste);
    if (isGood(moved)) score = moved;
    return score === moved;
  };
  const nearer = keepIf((moved) => worth(moved) >= worth(score) - random(MOST_SETBACK));
  const better = keepIf((moved) => moved.shortfall === 0 && moved.merit >= score.merit);

  for (let draws = 0; draws < taste.seekingDraws && score.shortfall > 0; draws++) {
    map.tryMove(...drawMove(map, random), nearer);
  }
  for (let draws = 0; draws < POLISHING_DRAWS && score.shortfall === 0; draws++) {
    const [square, to] = drawMove(map, random);
    // A move that lengthens the borders is seldom worth it, and scoring takes long.
    if (map.contacts(square, to) >= map.contacts(square, map.owners[square])) map.tryMove(square, to, better);
  }
  return score.shortfall === 0;
}

function drawMove({ owners, neighbours }: RegionMap, random: Random): [square: number, region: number] {
  const square = random(owners.length);
  return [square, owners[neighbours[square][random(neighbours[square].length)]]];
}

/** The puzzle's score, less what spoils its looks: tiny regions, one that swamps the rest, and ragged borders. */
function scoreMap(map: RegionMap, goal: Goal, { borderCost, largestShare }: Taste): Score {
  const { owners, areas, neighbours } = map;
  const { shortfall, merit } = scoreOf(map.sheet, goal);
  const upTo = (most: number): number => areas.filter((area) => area <= most).length;
  const largest = Math.max(...areas);
  const excess = largest - Math.ceil(owners.length * largestShare);
  const borderLength =
    owners.reduce((sum, owner, at) => sum + neighbours[at].length - map.contacts(at, owner), 0) / 2;
  return {
    shortfall: shortfall + Math.max(0, upTo(1) - goal.mostLoneSquares) + Math.max(0, excess) / 4,
    merit: merit - borderCost * borderLength - 2 * upTo(2) - largest / 4,
  };
}
