import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Position } from '@shared/board/position';
import { range } from '@shared/range';
import { estimate } from '@shared/solver/estimate';
import { planOf } from '@shared/solver/plan';
import { roughCount, roughDuration } from '@shared/solver/rough';
import { addTallies, emptyTally, type Tally } from '@shared/solver/tally';
import { WorkerPool } from '../workers/pool';
import { needsEstimate, REPORT_MS, reporter, type CountProgress } from '../workers/progress';
import { countShare, newCursor, type Cursor } from '../workers/share';

/** This thread has no window to serve, so it counts too, and is well under way before its workers are. */
export async function longCount(position: Position, mostThreads: number): Promise<Tally> {
  const threads = Math.min(mostThreads, availableParallelism());
  const pool = new WorkerPool(join(import.meta.dirname, 'worker.cjs'), threads - 1);
  const cursor = newCursor();
  const [own, ...shares] = await Promise.all([
    countHere(position, cursor, threads),
    ...range(pool.threads).map(
      async () => (await pool.run('countShare', { position, cursor, ms: Infinity })).tally,
    ),
  ]);
  return shares.reduce(addTallies, own);
}

/** A terminal shows one line of progress, which is gone at the end. */
async function countHere(position: Position, cursor: Cursor, threads: number): Promise<Tally> {
  // The workers are started first.
  await setImmediate();
  const { isTTY } = process.stderr;
  const guess = isTTY && needsEstimate(position) ? estimate(position) : undefined;
  const report = reporter(guess, threads, isTTY ? (progress) => show(describe(progress)) : undefined);
  if (guess) report(0);
  const plan = planOf(position);
  let tally = emptyTally();
  for (let done = 0; done < 1;) {
    const share = countShare(plan, cursor, REPORT_MS);
    tally = addTallies(tally, share.tally);
    report((done = share.fraction));
  }
  if (isTTY) show('');
  return tally;
}

function describe({ fraction, secondsLeft, estimate }: CountProgress): string {
  const pace = `${Math.floor(fraction * 100)}% counted, about ${roughDuration(secondsLeft)} left`;
  return estimate === undefined ? pace : `${pace}. Estimate: ${roughCount(estimate)} solutions`;
}

function show(line: string): void {
  // A line that wrapped could not be written over.
  process.stderr.cursorTo(0);
  process.stderr.write(line.slice(0, (process.stderr.columns || Infinity) - 1));
  process.stderr.clearLine(1);
}
