import { emptyPosition } from '@shared/board/position';
import { explain } from '@shared/puzzle/explain';
import { generate } from '@shared/puzzle/generate';
import { findHint } from '@shared/puzzle/hint';
import { LEVELS, MAX_PUZZLE_SIZE, MIN_PUZZLE_SIZE } from '@shared/puzzle/level';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { anySize } from '../../support/boards';
import { followHints, fresh, strewn } from '../../support/player';
import { atMost, median, percentile, repeat, timed } from '../measure.js';

const SEEDS = 50;

function* hintRows(boards, starts) {
  const attempts = starts.flatMap((start) => followHints(start).map(({ attempt }) => attempt));
  // The median of three, so that the worst is a hard board and not a pause of the machine.
  const times = attempts.map((attempt) =>
    median(repeat(3, () => timed(() => explain(findHint(attempt), attempt.puzzle.size)))),
  );
  const work = `an explained hint, ${times.length.toLocaleString('en')} on ${boards}`;
  yield atMost(`${work}, median`, median(times), 20);
  yield atMost(`${work}, worst`, percentile(times, 1), 20);
}

export default async function* () {
  const puzzles = [];
  const kinds = LEVELS.flatMap((level) =>
    repeat(MAX_PUZZLE_SIZE - MIN_PUZZLE_SIZE + 1, (at) => ({ level, size: MIN_PUZZLE_SIZE + at })),
  );
  const times = kinds.map((kind) =>
    repeat(SEEDS, (seed) => timed(() => puzzles.push(generate({ ...kind, seed: String(seed) })))),
  );
  assert.ok(puzzles.every(({ ok }) => ok));
  yield atMost('a new puzzle, median at the slowest size and level', Math.max(...times.map(median)), 100);
  yield atMost(`a new puzzle, worst of ${SEEDS} at every size and level`, Math.max(...times.flat()), 1000);

  const positions = puzzles.filter((_, at) => at % 5 === 0).map(({ value }) => value.position);
  yield* hintRows('puzzles', positions.map(fresh));

  const spoiled = fc
    .oneof(fc.constantFrom(...positions), anySize.map(emptyPosition))
    .chain((puzzle) => fc.tuple(fc.constant(puzzle), fc.constantFrom(0, 3, puzzle.size, puzzle.size ** 2)))
    .chain(([puzzle, queens]) => strewn(puzzle, queens, puzzle.size * 8));
  yield* hintRows('puzzles and free play with mistakes', fc.sample(spoiled, { numRuns: 300, seed: 1 }));
}
