import type { Position, Solution } from '../../board/position';
import type { Regions } from '../../board/rules';
import { neighboursOn } from '../../board/square';
import { piecesOf } from '../../design/painting';
import { findSolutions } from '../../solver/search/completion';
import { shuffled, type Random } from '../random';

/** Boards that are searched on from at each step, and the moves that are tried on each after the first step. */
const BEAM = 6;
const MOVES = 30;
const MOST_SOLUTIONS = 150;
const NODES = 30_000;

interface Trial {
  readonly map: readonly number[];
  readonly solutions: readonly Solution[];
  /** 1 for a puzzle, and more the further it is from one. */
  readonly distance: number;
}

/**
 * Moves squares across borders, one more at each step, and gives the first maps with one solution. Every single move is
 * tried, and after that only the most promising, so a longer answer may not be the shortest.
 */
export function moveBorders(position: Position, regions: Regions, random: Random): (readonly number[])[] {
  const { size } = position;
  const seen = new Set<string>();
  const trialOf = (map: readonly number[]): Trial => {
    const { solutions, decided } = findSolutions(
      { ...position, regions: { ...regions, map } },
      MOST_SOLUTIONS,
      NODES,
    );
    return { map, solutions, distance: decided && solutions.length > 0 ? solutions.length : Infinity };
  };
  let beam = [trialOf(regions.map)];
  for (let step = 0; step < 4 * size && beam.length > 0 && beam[0].distance > 1; step++) {
    beam = beam
      .slice(0, BEAM)
      .flatMap((trial) => movesFrom(trial, size, random).slice(0, step === 0 ? undefined : MOVES))
      .filter((map) => !seen.has(String(map)) && seen.add(String(map)))
      .map(trialOf)
      .sort((a, b) => a.distance - b.distance);
  }

  // Later moves often make earlier ones needless, so those are taken back.
  const moves = (map: readonly number[]): number => map.filter((each, at) => each !== regions.map[at]).length;
  const isPuzzle = ({ distance }: Trial): boolean => distance === 1;
  const takeBack = (trial: Trial): readonly number[] => {
    const nearer = movesFrom(trial, size, random).filter((map) => moves(map) < moves(trial.map));
    const next = nearer.map(trialOf).find(isPuzzle);
    return next ? takeBack(next) : trial.map;
  };
  const maps = beam.filter(isPuzzle).map(takeBack);
  const fewest = Math.min(...maps.map(moves));
  return maps.filter((map) => moves(map) === fewest);
}

/**
 * The maps that one move makes without cutting or emptying a region. First come squares that many solutions use or,
 * with no solution, those that enlarge a small region.
 */
function movesFrom({ map, solutions }: Trial, size: number, random: Random): number[][] {
  const pieces = piecesOf(map, size).length;
  const promise = (square: number, to: number): number =>
    solutions.length > 0
      ? solutions.filter((cols) => cols[Math.floor(square / size)] === square % size).length
      : -map.filter((region) => region === to).length;
  const moves = map.flatMap((from, square) =>
    [...new Set(neighboursOn(size)[square].map((other) => map[other]))]
      .map((to) => ({ moved: map.with(square, to), promise: promise(square, to) }))
      .filter(
        ({ moved }) =>
          moved[square] !== from && moved.includes(from) && piecesOf(moved, size).length <= pieces,
      ),
  );
  return shuffled(moves, random)
    .sort((a, b) => b.promise - a.promise)
    .map(({ moved }) => moved);
}
