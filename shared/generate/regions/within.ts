import { neighboursOn, squareIndex, type Square } from '../../board/square';
import type { Regions } from '../../board/rules';
import { paintedRegions, piecesOf, UNPAINTED, unpaintedPieces, type Painting } from '../../design/painting';
import { drawQueens } from '../candidate';
import { scoreOf, type Goal } from '../goal';
import type { Random } from '../random';
import { RegionMap, UNCLAIMED } from './region-map';
import { BACKGROUND, bareSheet, growPuzzle } from './regions';

// Regions that keep a player's picture whole: none crosses the edge of a colour, but a colour may hold several.

/** A player's painting, with its kind and any queens that they have given. */
export interface Sketch extends Painting {
  readonly kind: Regions['kind'];
  readonly queens: readonly Square[];
}

/** Work is counted in draws and tries, so a seed gives the same puzzle on every machine. */
const DRAWS = 600;
const MOST_PLACINGS = 100;
const TRIES_PER_GROUP = 120;
const MOST_GROUPS = 6;
/** A smaller region would give its queen away. */
const LEAST_SHADE = 3;

/** Solutions with a queen in every colour, in groups that do equal harm to the picture, the least first. */
export function solutionsFor(sketch: Sketch, random: Random): number[][][] {
  const { size, paint, kind } = sketch;
  const sheet = bareSheet(kind, size);
  for (const square of paint.keys()) {
    const inRow = sketch.queens.filter(({ row }) => row === Math.floor(square / size));
    const shut = sketch.blocked.some((each) => squareIndex(each, size) === square);
    if (shut || inRow.some(({ col }) => col !== square % size)) sheet.close(square);
  }
  const colours = paintedRegions(sketch);
  const bare = colours.length < size ? unpaintedPieces(sketch) : [];
  const groups: number[][][] = [];
  for (let draw = 0; draw < DRAWS; draw++) {
    // Each draw insists on some of what would be best, since all of it may be impossible.
    const areas = [
      ...colours.map((squares) => ({ squares, onlyOne: random(DRAWS) > draw })),
      ...bare.filter(() => random(2)).map((squares) => ({ squares, onlyOne: false })),
    ];
    const queens = drawQueens(sheet, random, areas, { left: MOST_PLACINGS });
    const holds = (squares: number[]): boolean => squares.some((square) => queens?.includes(square));
    if (!queens || (bare.length > 0 && !bare.some(holds))) continue;
    const shades = queens.filter((queen) => paint[queen] !== UNPAINTED).length - colours.length;
    const stranded = bare.some((piece) => piece.length > 1 && !holds(piece));
    const lone = bare.some((piece) => piece.length === 1 && holds(piece));
    (groups[2 * (shades + Number(lone)) + Number(stranded)] ??= []).push(queens);
  }
  return groups.filter(Boolean).slice(0, MOST_GROUPS);
}

/** Each square's region in a puzzle that meets the goal, and has one of these solutions. */
export function growWithin(
  sketch: Sketch,
  solutions: readonly number[][],
  goal: Goal,
  random: Random,
): number[] | undefined {
  const { size, paint, kind } = sketch;
  const { layout } = bareSheet(kind, size);
  const blocked = sketch.blocked.map((square) => squareIndex(square, size));
  for (let tries = 0; tries < TRIES_PER_GROUP; tries++) {
    const queens = solutions[random(solutions.length)];
    const colours = queens.map((queen) => paint[queen]);
    // With a colour for every queen, the unpainted squares can only join those.
    const spread = !colours.includes(UNPAINTED) && paint.includes(UNPAINTED);
    const owners = paint.map((colour) =>
      colours.indexOf(colour) === colours.lastIndexOf(colour) ? colours.indexOf(colour) : UNCLAIMED,
    );
    const links = spread ? undefined : linksOf(sketch, queens, random);
    const map = new RegionMap(layout, queens, goal.rungs, blocked, links);
    if (!map.lay(owners, spread) || !growPuzzle(map, goal, BACKGROUND, random)) continue;
    shrinkShades(map, paint, goal);
    return map.owners;
  }
  return undefined;
}

/** Lets each colour's largest region take all that it can from the others, since it is the one that keeps the colour. */
function shrinkShades(map: RegionMap, paint: readonly number[], goal: Goal): void {
  const { owners, areas, neighbours } = map;
  const meetsGoal = (): boolean => scoreOf(map.sheet, goal).shortfall === 0;
  for (let before = ''; before !== String(areas);) {
    before = String(areas);
    neighbours.forEach((others, square) => {
      for (const other of others) {
        const [from, to] = [areas[owners[square]], areas[owners[other]]];
        const shades = paint[square] !== UNPAINTED && paint[square] === paint[other];
        if (shades && from > LEAST_SHADE && to >= from) map.tryMove(square, owners[other], meetsGoal);
      }
    });
  }
}

/** Each square's neighbours of its own colour. A piece with no queen is linked to another, and shares a region with it. */
function linksOf({ size, paint }: Painting, queens: readonly number[], random: Random): number[][] {
  const links = neighboursOn(size).map((all, square) =>
    all.filter((other) => paint[other] === paint[square]),
  );
  const pieces = piecesOf(paint, size);
  const reached = pieces.filter((piece) => queens.some((queen) => piece.includes(queen))).flat();
  for (const piece of pieces.filter(([first]) => !reached.includes(first))) {
    const ends = reached.filter((square) => paint[square] === paint[piece[0]] && links[square].length < 4);
    const end = ends[random(ends.length)];
    links[end].push(piece[0]);
    links[piece[0]].push(end);
    reached.push(...piece);
  }
  return links.map((others, square) => (others.length > 0 ? others : [square]));
}
