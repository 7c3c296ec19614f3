import { attemptFrom, freshAttempt } from '@shared/board/attempt';
import { emptyPosition } from '@shared/board/position';
import { allSquares, hasSquare } from '@shared/board/square';
import { check } from '@shared/solver/check/check';
import { quickCount } from '@shared/solver/count/count';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { anySize, anySquares } from '../../support/boards';
import { CLI } from '../../support/cli';
import { attackingPairs, peaceful, solves } from '../../support/oracle';
import { positionsIn } from '../../support/reading';
import {
  allRight,
  asFast,
  atMost,
  commandLine,
  figure,
  median,
  percentile,
  repeat,
  runTimed,
  timed,
} from '../measure.js';

/** The usual encoding: a queen in each row and column, and none on two squares that share a lane. */
function dimacsOf({ size, blocked }) {
  const open = allSquares(size).filter((square) => !hasSquare(blocked, square));
  const variables = new Map(open.map((square, at) => [square, at + 1]));
  const lanes = ['row', 'col'].flatMap((key) =>
    repeat(size, (at) => open.filter((each) => each[key] === at)),
  );
  const clauses = [
    ...lanes.map((squares) => squares.map((square) => variables.get(square))),
    ...attackingPairs(open).map((pair) => pair.map((square) => -variables.get(square))),
  ];
  return `p cnf ${open.length} ${clauses.length}\n${clauses.map((each) => `${each.join(' ')} 0\n`).join('')}`;
}

function timeMiniSat(minisat, { position, completable }) {
  const folder = mkdtempSync(join(tmpdir(), 'queenside-bench-'));
  const file = join(folder, 'board.cnf');
  writeFileSync(file, dimacsOf(position));
  const runs = repeat(3, () => runTimed(commandLine(minisat, '-verb=0', file)));
  rmSync(folder, { recursive: true });
  assert.match(runs[0].stdout, completable ? /^SATISFIABLE/m : /^UNSATISFIABLE/m);
  return median(runs.map(({ cpu }) => cpu));
}

function boardsIn(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  return [...read('verdicts.tsv').matchAll(/^(\S+)\t(completable|dead-end)$/gm)].map(([, file, verdict]) => ({
    file,
    position: positionsIn(read(file))[0],
    completable: verdict === 'completable',
  }));
}

function* blockedBoards(folder, minisat) {
  const boards = boardsIn(folder);
  yield allRight(
    'Check on blocked boards',
    boards.map(({ position, completable }) => {
      const { status, solution } = check(freshAttempt(position));
      return completable ? status === 'completable' && solves(solution, position) : status === 'unsolvable';
    }),
  );

  const ours = boards.map(({ position }) =>
    median(repeat(3, () => timed(() => check(freshAttempt(position))))),
  );
  const theirs = minisat && boards.map((board) => timeMiniSat(minisat, board));
  for (const [name, fraction] of Object.entries({ median: 0.5, worst: 1 })) {
    const work = `Check on blocked boards, ${name}`;
    yield theirs
      ? asFast(`${work}, against MiniSat`, percentile(ours, fraction), percentile(theirs, fraction), 5)
      : { work, measured: `${figure(percentile(ours, fraction))} ms` };
  }
}

/** Each board is a command of its own, so the time holds as many cold starts. */
function* diagonalBoards(folder, peer) {
  const boards = boardsIn(folder);
  const oneCore = process.platform === 'linux' ? ['taskset', '-c', 0] : [];
  const runs = boards.map(({ file }) =>
    runTimed(commandLine(...oneCore, process.execPath, CLI, 'check', join(folder, file), '--json')),
  );
  yield allRight(
    '`check` on excluded diagonals',
    boards.map(({ position, completable }, at) => {
      const { status, completion } = JSON.parse(runs[at].stdout);
      return completable ? status === 'completable' && solves(completion, position) : status === 'dead-end';
    }),
  );
  const cpuOf = (all) => all.reduce((sum, { cpu }) => sum + cpu, 0);
  const ours = cpuOf(runs) - cpuOf(boards.map(() => runTimed(commandLine(process.execPath, '-e', 0))));
  const theirs = peer && cpuOf(boards.map(({ file }) => runTimed(peer.replaceAll('{file}', file))));
  const work = 'all of those on one core, less `node -e 0`';
  yield theirs
    ? asFast(`${work}, against the peer`, ours, theirs, 10)
    : { work, measured: `${figure(ours)} ms` };
}

/** Queens on safe squares at random until none is left. */
function* jammedBoards() {
  const boards = [24, 28, 32].flatMap((size) => {
    const orders = fc.shuffledSubarray(allSquares(size), { minLength: size * size });
    return fc
      .sample(orders, { numRuns: 100, seed: size, unbiased: true })
      .map((squares) => attemptFrom({ ...emptyPosition(size), queens: peaceful(squares) }))
      .filter(({ queens }) => queens.length < size);
  });
  yield allRight(
    'the queens to lift, proved the fewest, on jammed boards of 24, 28 and 32',
    boards.map((attempt) => check(attempt).fewest),
  );
  yield atMost('the slowest of those', Math.max(...boards.map((attempt) => timed(() => check(attempt)))), 20);
}

export default async function* ({ blocked, minisat, diagonals, diagonalsPeer }) {
  if (blocked) yield* blockedBoards(blocked, minisat);
  if (diagonals) yield* diagonalBoards(diagonals, diagonalsPeer);
  yield* jammedBoards();

  const scattered = anySize.chain((size) =>
    anySquares(size, size * 4).map((queens) => ({ ...emptyPosition(size), queens })),
  );
  const atPeace = scattered.map((position) => ({ ...position, queens: peaceful(position.queens) }));
  const times = fc
    .sample(fc.oneof(scattered, atPeace, atPeace), { numRuns: 3000, seed: 1 })
    .map((position) =>
      timed(() => check(attemptFrom(position)).status === 'completable' && quickCount(position)),
    );
  yield atMost('Check and its count on 3,000 random boards, 99th percentile', percentile(times, 0.99), 20);
  yield atMost('Check and its count on 3,000 random boards, worst', percentile(times, 1), 250);
}
