import type { Attempt } from '@shared/board/attempt';
import { check, type Verdict } from '@shared/solver/check/check';
import type { Undecided } from '@shared/solver/check/undecided';
import { roughPercent } from '@shared/solver/count/rough';
import { Decider } from '../workers/decide';
import { showStatus } from './output';
import { extraThreads } from './threads';

const workers = extraThreads();

/** Carries on from a check that ended undecided. A terminal shows one line of progress, which is gone at the end. */
export async function longCheck(attempt: Attempt, undecided: Undecided, seconds: number): Promise<Verdict> {
  const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
  try {
    return await new Decider(workers, true).decide<Verdict>(
      (results) => (results.length === 0 ? undecided : check(attempt, results)),
      {
        signal,
        onProgress: ({ fraction }) => showStatus(`Searching: ${roughPercent(fraction)} ruled out`),
      },
    );
  } catch (thrown) {
    if (!signal.aborted) throw thrown;
    return { status: 'undecided' };
  } finally {
    showStatus('');
  }
}
