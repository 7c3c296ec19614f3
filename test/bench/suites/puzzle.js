import { emptyPosition } from '@shared/board/position';
import { KINDS } from '@shared/board/rules';
import { generate } from '@shared/generate/generate';
import { findHint } from '@shared/hint/hint';
import { pictureOfHint } from '@shared/hint/hint-picture';
import { hintWords } from '@shared/hint/words/hint';
import { readerOf } from '@shared/hint/words/phrases';
import { quickCount } from '@shared/solver/count/count';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { anySize, lettered } from '../../support/boards';
import { queenside } from '../../support/cli';
import { followHints, fresh, strewn } from '../../support/player';
import { OFFERS } from '../../support/puzzles';
import { atMost, median, percentile, repeat, timed } from '../measure.js';

const SEEDS = 15;

const atLeast = (work, value, total, least) => ({
  work,
  measured: `${value} of ${total}`,
  target: `at least ${least}`,
  met: value >= least,
});

function explainedHint(attempt) {
  const hint = findHint(attempt);
  return [hintWords(hint, readerOf(attempt.puzzle)), pictureOfHint(hint, attempt.puzzle, 'why')];
}

function* hintRows(boards, starts) {
  const attempts = starts.flatMap((start) => followHints(start).map(({ attempt }) => attempt));
  // The median of three, so that the worst is a hard board and not a pause of the machine.
  const times = attempts.map((attempt) => median(repeat(3, () => timed(() => explainedHint(attempt)))));
  const work = `an explained hint, ${times.length.toLocaleString('en')} on ${boards}`;
  yield atMost(`${work}, median`, median(times), 20);
  yield atMost(`${work}, worst`, percentile(times, 1), 20);
}

/** In a new process each time, less what that takes to start. */
function* coldRows({ kind, size, level }) {
  const start = median(repeat(SEEDS, () => timed(() => queenside(['--version']))));
  const times = repeat(SEEDS, (seed) => {
    const args = ['puzzle', '--kind', kind, '--size', size, '--level', level, '--seed', seed];
    return timed(() => assert.equal(queenside(args).status, 0)) - start;
  });
  yield atMost(`a new puzzle from cold, ${kind} ${size} ${level}, median`, median(times), 150);
  yield atMost(
    `a new puzzle from cold, ${kind} ${size} ${level}, worst of ${SEEDS}`,
    Math.max(...times),
    1500,
  );
}

function* playersBoards(folder) {
  const linesOf = (file) => readFileSync(join(folder, file), 'utf8').trim().split('\n');
  const boards = linesOf('counts.tsv')
    .slice(1)
    .map((line) => line.split('\t'))
    .map(([file, , count]) => ({ puzzle: lettered('no-touching', ...linesOf(file)), count: BigInt(count) }));
  const counted = boards.filter(({ puzzle, count }) => quickCount(puzzle) === count);
  yield atLeast("players' boards with their published counts", counted.length, boards.length, boards.length);

  const unique = boards.filter(({ count }) => count === 1n);
  const kinds = unique.map(({ puzzle }) => followHints(fresh(puzzle)).map(({ hint }) => hint.kind));
  assert.ok(kinds.every((used) => used.at(-1) === 'solved'));
  const without = (...spared) => kinds.filter((used) => !spared.some((kind) => used.includes(kind))).length;
  yield atLeast(
    'of those with one solution, finished by patterns',
    without('what-if', 'search'),
    unique.length,
    90,
  );
  yield atLeast('of those with one solution, finished with What if', without('search'), unique.length, 95);
  yield* hintRows(
    "players' boards",
    boards.map(({ puzzle }) => fresh(puzzle)),
  );
}

export default async function* ({ regions }) {
  const positions = [];
  const timings = OFFERS.map((offer) => {
    const times = repeat(SEEDS, (seed) =>
      timed(() => positions.push(generate({ ...offer, seed: String(seed) }).value.position)),
    );
    return { offer, middle: median(times), worst: Math.max(...times) };
  }).sort((a, b) => b.middle - a.middle);
  yield atMost('a new puzzle, median at the slowest kind, size and level', timings[0].middle, 150);
  yield atMost(
    `a new puzzle, worst of ${SEEDS} at each`,
    Math.max(...timings.map(({ worst }) => worst)),
    1500,
  );
  for (const kind of KINDS) yield* coldRows(timings.find(({ offer }) => offer.kind === kind).offer);

  const some = positions.filter((_, at) => at % 5 === 0);
  yield* hintRows('puzzles', some.map(fresh));

  const spoiled = fc
    .oneof(fc.constantFrom(...some), anySize.map(emptyPosition))
    .chain((puzzle) => fc.tuple(fc.constant(puzzle), fc.constantFrom(0, 3, puzzle.size, puzzle.size ** 2)))
    .chain(([puzzle, queens]) => strewn(puzzle, queens, puzzle.size * 8));
  yield* hintRows('puzzles and free play with mistakes', fc.sample(spoiled, { numRuns: 300, seed: 1 }));

  if (regions) yield* playersBoards(regions);
}
