import { allSquares, stepsBetween } from '@shared/board/square';
import { LEVELS } from '@shared/deduce/level';
import { UNPAINTED } from '@shared/design/painting';
import { assess } from '@shared/generate/assess';
import { finishPuzzle } from '@shared/generate/finish';
import { seededRandom, shuffled } from '@shared/generate/random';
import { range } from '@shared/range';
import { allRight, atMost, median } from '../measure.js';

/** Patches of colour round random squares, each reaching this many steps. */
function painting(size, kind, colours, reach, random) {
  const middles = shuffled(allSquares(size), random).slice(0, colours);
  const map = allSquares(size).map((square) => {
    const steps = middles.map((middle) => stepsBetween(square, middle));
    return Math.min(...steps) <= reach ? steps.indexOf(Math.min(...steps)) : UNPAINTED;
  });
  return { size, queens: [], blocked: [], regions: { kind, map, painted: true } };
}

/** Finishes a few patches and a fully painted board at every size, kind and level. */
export default async function* () {
  for (const [name, paint] of [
    ['a painting', (size, kind, random) => painting(size, kind, 1 + random(3), 2, random)],
    ['a fully painted board', (size, kind, random) => painting(size, kind, size, Infinity, random)],
  ]) {
    const runs = range(7 * 2 * LEVELS.length).map((at) => {
      const position = paint(6 + (at % 7), at % 2 ? 'regions' : 'no-touching', seededRandom(String(at)));
      const before = process.cpuUsage();
      const { value } = finishPuzzle({ position, level: LEVELS[Math.floor(at / 14)], seed: '' });
      const { user, system } = process.cpuUsage(before);
      return { value, ms: (user + system) / 1000 };
    });
    const times = runs.map(({ ms }) => ms);
    const puzzles = runs.flatMap(({ value }) => value ?? []);
    yield allRight(
      `finishing ${name}: the ${puzzles.length} of ${runs.length} that were not refused have one solution`,
      puzzles.map((puzzle) => assess(puzzle).status === 'one'),
    );
    yield atMost(`finishing ${name}, median CPU time`, median(times), 1000);
    yield atMost(`finishing ${name}, worst CPU time`, Math.max(...times), 10_000);
  }
}
