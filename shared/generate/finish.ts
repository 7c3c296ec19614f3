import { paintedIn } from '../board/colours';
import type { Position } from '../board/position';
import type { Regions } from '../board/rules';
import { squareAt, stepsBetween } from '../board/square';
import { gradeOf } from '../deduce/deduce';
import { GRADE_NAMES, sizesFor, type Level } from '../deduce/level';
import { paintedRegions, UNPAINTED } from '../design/painting';
import { shadesFor } from '../design/shades';
import { fail, ok, type Result } from '../result';
import { makeUnique } from './assess';
import { moveBorders } from './regions/borders';
import { levelGoal } from './goal';
import { seededRandom, type Random } from './random';
import type { Refusal } from './refusal';
import { growWithin, solutionsFor, type Sketch } from './regions/within';

export interface FinishRequest {
  /** The editor's board, whose map may hold `UNPAINTED` and any number of colours. */
  readonly position: Position;
  readonly level: Level;
  readonly seed: string;
}

/** Makes a puzzle of a player's draft, and changes as little of it as it can. */
export function finishPuzzle({ position, level, seed }: FinishRequest): Result<Position, Refusal> {
  const { size, regions } = position;
  if (!regions) return makeUnique(position);
  const random = seededRandom(seed);
  const sketch = { ...position, kind: regions.kind, paint: regions.map };
  const colours = paintedRegions(sketch).length;
  const whole = colours === size && !regions.map.includes(UNPAINTED);
  if (colours > size) return fail(['too-many-colours', size]);
  if (size > sizesFor(regions.kind).most || (size < sizesFor(regions.kind).least && !whole))
    return fail(['size-not-finished', size]);

  const withMap = (map: readonly number[]): Position => ({ ...position, regions: { ...regions, map } });
  const groups = whole ? [] : solutionsFor(sketch, random);
  const grown = growAtLevel(sketch, groups, level, random);
  if (grown)
    return ok({ ...position, regions: paintedIn({ ...regions, map: grown }, shadesFor(sketch, grown)) });
  if (colours < size) return fail([groups.length > 0 ? 'painting-not-finished' : 'no-room-for-queens']);

  const moved = moveBorders(position, filled(regions, size), random).map(withMap);
  const grades = Object.keys(GRADE_NAMES);
  const gaps = moved.map((each) => Math.abs(grades.indexOf(gradeOf(each).grade) - grades.indexOf(level)));
  const best = moved.at(gaps.indexOf(Math.min(...gaps)));
  return best ? ok(best) : fail(['borders-not-found']);
}

/** The picture matters more than the level: another level is taken before more shades are. */
function growAtLevel(
  sketch: Sketch,
  groups: number[][][],
  level: Level,
  random: Random,
): number[] | undefined {
  const { kind, size } = sketch;
  const lone = paintedRegions(sketch).filter(({ length }) => length === 1).length;
  const usual = levelGoal(kind, size, level);
  const wanted = { ...usual, sustained: false, mostLoneSquares: usual.mostLoneSquares + lone };
  const { rungs } = levelGoal(kind, size, 'expert');
  const any = { ...wanted, rungs, hardest: [], leastCrossfires: 0, mostLoneSquares: lone + 1 };
  for (const solutions of groups) {
    const map = growWithin(sketch, solutions, wanted, random) ?? growWithin(sketch, solutions, any, random);
    if (map) return map;
  }
  return undefined;
}

/** Each unpainted square takes the nearest colour. */
function filled({ map, ...regions }: Regions, size: number): Regions {
  const painted = [...map.keys()].filter((square) => map[square] !== UNPAINTED);
  const steps = (a: number, b: number): number => stepsBetween(squareAt(a, size), squareAt(b, size));
  return {
    ...regions,
    map: map.map((_, at) => map[painted.reduce((a, b) => (steps(b, at) < steps(a, at) ? b : a))]),
  };
}
