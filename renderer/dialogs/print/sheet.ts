import type { Position, Solution } from '@shared/board/position';
import { ratingOf, type Rating } from '@shared/game/saved-game';
import type { Level } from '@shared/puzzle/level';
import { range } from '@shared/range';
import { ok, type Result } from '@shared/result';
import { ask } from '../../desktop/ask';

export interface TitledPuzzle {
  readonly title: string;
  readonly position: Position;
}

export interface PrintedPuzzle extends TitledPuzzle {
  readonly rating: Rating;
  readonly solution?: Solution;
}

export async function sheetOfOne(puzzle: TitledPuzzle): Promise<Result<PrintedPuzzle[]>> {
  const assessed = await ask('assess', puzzle.position);
  if (!assessed.ok) return assessed;
  const solution = 'solution' in assessed.value ? assessed.value.solution : undefined;
  return ok([{ ...puzzle, rating: ratingOf(assessed.value), solution }]);
}

export async function sheetOfNew(
  count: number,
  size: number,
  level: Level,
): Promise<Result<PrintedPuzzle[]>> {
  const puzzles: PrintedPuzzle[] = [];
  for (const at of range(count)) {
    const made = await ask('generate', { kind: 'classic', size, level, seed: crypto.randomUUID() });
    if (!made.ok) return made;
    puzzles.push({ ...made.value, title: `Puzzle ${at + 1}`, rating: level });
  }
  return ok(puzzles);
}
