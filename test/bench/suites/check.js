import { attemptFrom, freshAttempt } from '@shared/board/attempt';
import { emptyPosition } from '@shared/board/position';
import { allSquares, hasSquare } from '@shared/board/square';
import { check } from '@shared/solver/check';
import { quickCount } from '@shared/solver/count';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { anySize, anySquares } from '../../support/boards';
import { attackingPairs, peaceful, solves } from '../../support/oracle';
import { positionsIn } from '../../support/reading';
import {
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

function* blockedBoards(folder, minisat) {
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const boards = [...read('verdicts.tsv').matchAll(/^(\S+)\t(\S+)/gm)].map(([, file, verdict]) => {
    const [position] = positionsIn(read(file));
    return { position, completable: verdict === 'completable' };
  });
  const right = boards.filter(({ position, completable }) => {
    const { status, solution } = check(freshAttempt(position));
    return completable ? status === 'completable' && solves(solution, position) : status === 'unsolvable';
  });
  const met = right.length === boards.length;
  yield {
    work: 'Check on blocked boards',
    measured: `${right.length} of ${boards.length} right`,
    target: 'all',
    met,
  };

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

export default async function* ({ blocked, minisat }) {
  if (blocked) yield* blockedBoards(blocked, minisat);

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
