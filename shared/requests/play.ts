import * as v from 'valibot';
import { attemptSchema, positionSchema, solutionSchema } from '../board/schema';
import { movesFit, movesSchema } from '../play/saved-game';
import type { Hint } from '../deduce/evidence';
import type { Verdict } from '../solver/check/check';
import { takes } from './request';

export interface CheckReport {
  readonly verdict: Verdict;
  /** How many ways the queens can be completed, where counting them is quick. */
  readonly ways?: bigint;
  /** How many of those put no queen on a cross. */
  readonly uncrossedWays?: bigint;
}

/** Only a search that cannot answer at once reports any. */
interface SearchProgress {
  readonly fraction: number;
}

/** "No. 37 of 92". */
export interface Numbering {
  readonly number: bigint;
  readonly total: bigint;
}

const historySchema = v.pipe(
  v.object({ puzzle: positionSchema, moves: movesSchema }),
  v.check(({ puzzle, moves }) => movesFit(puzzle, moves)),
);

export const playRequests = {
  check: takes(attemptSchema).gives<CheckReport, SearchProgress>(),
  /** The same as `check`, for a solution that will be put on the board. */
  solve: takes(attemptSchema).gives<CheckReport, SearchProgress>(),
  hint: takes(attemptSchema).gives<Hint, SearchProgress>(),
  lastCompletable: takes(historySchema).gives<number, SearchProgress>(),
  numberWin: takes(solutionSchema).gives<Numbering | undefined>(),
};
