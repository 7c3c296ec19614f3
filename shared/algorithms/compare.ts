import { emptyPosition, type Position } from '../board/position';
import { range } from '../range';
import { sumOf } from '../solver/count/count';
import { kernelTries } from '../solver/search/kernel';
import { planOf } from '../solver/count/plan';
import { textbookCount } from '../solver/textbook';
import type { Measurement, Trial } from './contenders';
import { indexRun } from './indexed-run';

/** `now` is a clock in milliseconds. The checks are counted in a run of their own, which is not timed. */
export function measure({ contender, size }: Trial, now: () => number): Measurement {
  const position = emptyPosition(size);
  const [count, checks] =
    contender === 'game'
      ? [() => Number(sumOf(position, false).total), () => gameChecks(position)]
      : [
          () => textbookCount(contender, position),
          () => indexRun({ algorithm: contender, position }).totals.checks,
        ];
  let solutions = 0;
  const milliseconds = timeOf(() => (solutions = count()), now);
  return { contender, size, solutions, checks: checks(), milliseconds };
}

/** The queens that the kernel tries, and one for each way of filling the ring that it starts from. */
function gameChecks(position: Position): number {
  const plan = planOf(position);
  return range(plan.length).reduce((checks, index) => checks + 1 + kernelTries(plan.unit(index).branch), 0);
}

const SAMPLE_MS = 60;

/** Quick work is repeated and its best time kept: the first runs are not yet compiled, and any may be interrupted. */
function timeOf(work: () => unknown, now: () => number): number {
  const deadline = now() + SAMPLE_MS;
  let best = Infinity;
  do {
    const started = now();
    work();
    best = Math.min(best, now() - started);
  } while (now() < deadline);
  return best;
}
