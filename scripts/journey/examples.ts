import type { Position } from '../../shared/board/position';
import { isDiagonal } from '../../shared/board/rules';
import { firstUse } from '../../shared/journey/examples';
import type { Topic } from '../../shared/journey/guide';
import { practiceBoard } from '../../shared/journey/practice';
import type { Stride } from '../../shared/journey/walk';
import { chainOf, patternOf } from '../../shared/deduce/evidence';
import { range } from '../../shared/range';

const CANDIDATES = 40;
/** Enough crosses to show what a pattern is worth, and few enough to take in. */
const IDEAL_CROSSES = 3;

/** The practice board whose first use of the technique makes the plainest picture. */
export function chooseExample(topic: Topic): Position {
  const uses = range(CANDIDATES).flatMap((number) => {
    const board = practiceBoard({ ...topic, seed: `example ${number}` });
    return (board.ok && firstUse(topic.technique, board.value)) || [];
  });
  return uses.sort((a, b) => clutter(a) - clutter(b))[0].attempt.puzzle;
}

function clutter({ attempt, hint }: Stride): number {
  const pattern = patternOf(hint);
  const diagonals = pattern?.covers.filter(isDiagonal) ?? [];
  return (
    3 * attempt.crosses.length +
    5 * attempt.queens.length +
    2 * diagonals.length +
    20 * (pattern?.houses.length ?? 0) +
    5 * (chainOf(hint)?.forced.length ?? 0) +
    Math.abs(hint.squares.length - IDEAL_CROSSES)
  );
}
