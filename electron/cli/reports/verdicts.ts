import { check, type Verdict } from '@shared/solver/check/check';
import { isUndecided } from '@shared/solver/check/undecided';
import { boardName } from '../board';
import type { Board, Boards } from '../boards/loaded';
import { printLines } from '../output';

/** The lines for one board. It has a name if there are several. */
export type VerdictWriter = (board: Board, verdict: Verdict, name: string | undefined) => string[];

const LINES_IN_A_WRITE = 1_000;

/** Prints a report on each board. One that is too hard to answer at once gets `seconds` on every core. */
export async function printVerdicts(
  { total, boards }: Boards,
  seconds: number,
  report: VerdictWriter,
): Promise<void> {
  const lines: string[] = [];
  let number = 0;
  for (const board of boards) {
    let verdict: Verdict = check(board.attempt);
    if (isUndecided(verdict) || lines.length >= LINES_IN_A_WRITE) await printLines(lines.splice(0));
    if (isUndecided(verdict))
      verdict = await (await import('../long-check')).longCheck(board.attempt, verdict, seconds);
    lines.push(...report(board, verdict, total > 1 ? boardName(board, ++number) : undefined));
  }
  await printLines(lines);
}
