import {
  crossedPosition,
  positionOf,
  squaresOfPieces,
  withoutPieces,
  type Attempt,
  type Pieces,
} from '../board/attempt';
import { kindOf, sharedZone, type Rules } from '../board/rules';
import { hasSquare, sameSquare, squareIndex } from '../board/square';
import { easiestPattern, patternFrom } from '../deduce/choose';
import { rungsUpTo, type Rung } from '../deduce/deduce';
import { chainFrom } from '../deduce/chain';
import { crossfire } from '../deduce/patterns';
import { Worksheet } from '../deduce/worksheet';
import type { MoveHint } from '../deduce/evidence';

export type MistakeHint = Extract<MoveHint, { action: 'remove' }>;

/** A queen who attacks the last square of a house is the plainest mistake of all. */
const PLAINEST: Rung = { technique: 'crossfire', level: 'easy', find: crossfire(1) };

/** The patterns that can show why a square takes no queen, easiest first. */
export function rungsAgainstQueens(rules: Rules): Rung[] {
  return [PLAINEST, ...rungsUpTo(kindOf(rules), 'expert')];
}

/** Asks to remove all the culprits, and explains the one that is easiest to see through. */
export function mistakeHint(attempt: Attempt, culprits: Pieces, completable: boolean): MistakeHint {
  const { puzzle } = attempt;
  const squares = squaresOfPieces(culprits);
  const removal = { action: 'remove', squares, culprits, completable, focus: squares[0] } as const;
  if (culprits.queens.length === 0) {
    return { kind: 'wrong-crosses', ...removal, chain: chainFrom(Worksheet.of(crossedPosition(attempt))) };
  }

  const staying = positionOf(attempt).queens.filter((queen) => !hasSquare(culprits.queens, queen));
  for (const rival of [...staying, ...culprits.queens]) {
    for (const focus of culprits.queens.filter((queen) => !sameSquare(queen, rival))) {
      const zone = sharedZone(puzzle, focus, rival);
      if (zone) return { kind: 'conflict', ...removal, focus, rival, zone };
    }
  }

  const sheet = Worksheet.of(crossedPosition(withoutPieces(attempt, culprits)));
  const suspects = culprits.queens.map((queen) => squareIndex(queen, puzzle.size));
  const sighting = easiestPattern(sheet, rungsAgainstQueens(puzzle), suspects);
  if (sighting) {
    const pattern = patternFrom(sheet, { ...sighting, crosses: sighting.crosses.slice(0, 1) });
    return { kind: 'dead-end', ...removal, focus: pattern.crosses[0], pattern };
  }
  const chain = suspects
    .flatMap((suspect) => chainFrom(sheet, suspect) ?? [])
    .sort((a, b) => a.forced.length - b.forced.length)
    .at(0);
  return { kind: 'dead-end', ...removal, focus: chain?.supposed ?? removal.focus, chain };
}
