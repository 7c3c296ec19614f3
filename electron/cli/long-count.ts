import type { Position } from '@shared/board/position';
import { MAPPING_COST } from '@shared/solver/count/count';
import { estimate, type Estimate } from '@shared/solver/count/estimate';
import { roughCount, roughDuration, roughPercent } from '@shared/solver/count/rough';
import { sampleSymmetric } from '@shared/solver/count/symmetric';
import type { Sum } from '@shared/solver/count/tally';
import type { Turn } from '@shared/solver/count/turn';
import { drive, type Checkpoint } from '../workers/driver';
import { timeLeft } from '@shared/solver/count/pace';
import { showStatus } from './output';
import { extraThreads } from './threads';

/** With this many queens to place, progress is too slow to tell the time left at first. */
const ESTIMATED_ROWS = 20;

/** A terminal shows one line of progress, which is gone at the end. */
export async function longCount(
  position: Position,
  mapped: boolean,
  mostThreads: number,
  turn?: Turn,
): Promise<Sum> {
  const workers = extraThreads(mostThreads);
  const onProgress = process.stderr.isTTY
    ? progressLine(
        turn ? sampleSymmetric(position, turn) : guessOf(position),
        (mapped ? MAPPING_COST : 1) / (workers.threads + 1),
      )
    : undefined;
  onProgress?.({ fraction: 0 });
  const { sum } = await drive(workers, position, mapped ? 'map' : 'count', { here: true, turn, onProgress });
  showStatus('');
  return sum;
}

function guessOf(position: Position): Estimate | undefined {
  return position.size - position.queens.length >= ESTIMATED_ROWS ? estimate(position) : undefined;
}

function progressLine(
  guess: Estimate | undefined,
  cost: number,
): (reached: Pick<Checkpoint, 'fraction'>) => void {
  const secondsLeft = timeLeft(guess && guess.seconds * cost);
  return ({ fraction }) => {
    const seconds = secondsLeft(fraction);
    if (seconds === undefined) return;
    const pace = `${roughPercent(fraction)} counted, about ${roughDuration(seconds)} left`;
    showStatus(guess ? `${pace}. Estimate: ${roughCount(guess.total)} solutions` : pace);
  };
}
