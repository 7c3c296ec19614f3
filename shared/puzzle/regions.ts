import type { Position } from '../board/position';
import type { Regions } from '../board/rules';
import { allSquares } from '../board/square';
import { Worksheet } from './deducer/worksheet';
import { drawQueens, type Draft } from './draft';
import { scoreOf, worth, type Goal, type Score } from './goal';
import { growRegions } from './grow-regions';
import type { Random } from './random';
import { RegionMap } from './region-map';

/** Squares drawn for a move while the puzzle falls short of its goal, and then to make it better still. */
const SEEKING_DRAWS = 3000;
const POLISHING_DRAWS = 600;
/** The most worth that a move may cost while the puzzle falls short. Some steps back get it out of a rut. */
const MOST_SETBACK = 12;
const LARGEST_SHARE = 0.36;

/** Region puzzles without end. A try whose regions fail to fill the board gives nothing. */
export function* regionDrafts(
  kind: Regions['kind'],
  size: number,
  goal: Goal,
  random: Random,
): Generator<Draft | undefined> {
  const boardOf = (map: readonly number[]): Position => ({
    size,
    queens: [],
    blocked: [],
    regions: { kind, map },
  });
  for (;;) {
    // Regions that are rows rule nothing out, and each holds its row's queen.
    const bare = Worksheet.of(boardOf(allSquares(size).map(({ row }) => row)));
    const queens = drawQueens(bare, random) ?? [];
    const map = new RegionMap(bare.layout, queens, goal.rungs);
    if (!growRegions(map, random)) {
      yield undefined;
      continue;
    }
    const score = improve(map, goal, random);
    const firstSeen = [...new Set(map.owners)];
    yield {
      position: boardOf(map.owners.map((owner) => firstSeen.indexOf(owner))),
      solution: queens.map((queen) => queen % size),
      score,
    };
  }
}

/** Moves squares across borders, and keeps the moves that bring the puzzle nearer to its goal. */
function improve(map: RegionMap, goal: Goal, random: Random): Score {
  const { owners, queens, neighbours } = map;
  let score = scoreMap(map, goal);
  const isKept = (moved: Score): boolean =>
    score.shortfall > 0
      ? worth(moved) >= worth(score) - random(MOST_SETBACK)
      : moved.shortfall === 0 && moved.merit >= score.merit;
  for (
    let [seeking, polishing] = [SEEKING_DRAWS, POLISHING_DRAWS];
    (score.shortfall > 0 ? seeking-- : polishing--) > 0;
  ) {
    const square = random(owners.length);
    const [from, to] = [owners[square], owners[neighbours[square][random(neighbours[square].length)]]];
    if (from === to || queens.includes(square)) continue;
    if (map.reachedFrom([queens[from]], (other) => other !== square).size < map.areas[from] - 1) continue;
    map.release(square);
    if (map.offer(square, to)) {
      const moved = scoreMap(map, goal);
      if (isKept(moved)) {
        score = moved;
        continue;
      }
      map.release(square);
    }
    map.give(square, from);
  }
  return score;
}

/** The puzzle's score, less what spoils its looks: tiny regions, one that swamps the rest, and ragged borders. */
function scoreMap(map: RegionMap, goal: Goal): Score {
  const { owners, areas, neighbours } = map;
  const { shortfall, merit } = scoreOf(map.sheet, goal);
  const upTo = (most: number): number => areas.filter((area) => area <= most).length;
  const largest = Math.max(...areas);
  const excess = largest - Math.ceil(owners.length * LARGEST_SHARE);
  const borderLength =
    owners.reduce((sum, owner, at) => sum + neighbours[at].length - map.contacts(at, owner), 0) / 2;
  return {
    shortfall: shortfall + Math.max(0, upTo(1) - goal.mostLoneSquares) + Math.max(0, excess) / 4,
    merit: merit - 0.75 * borderLength - 2 * upTo(2) - largest / 4,
  };
}
