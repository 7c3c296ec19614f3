import type { Position, Solution } from '@shared/board/position';
import { ratingOf, type Rating } from '@shared/play/saved-game';
import type { PuzzleSpec } from '@shared/generate/spec';
import { range } from '@shared/range';
import type { Request } from '../../desktop/task.svelte';

export interface TitledPuzzle {
  readonly title: string;
  readonly position: Position;
}

export interface PrintedPuzzle extends TitledPuzzle {
  readonly rating: Rating;
  readonly solution?: Solution;
}

export const PER_PAGE = [1, 2, 4, 6] as const;

export type SheetProps = {
  readonly puzzles: readonly PrintedPuzzle[];
  readonly answers: boolean;
  readonly lettered: boolean;
  readonly perPage: (typeof PER_PAGE)[number];
};

export async function sheetOfOne(request: Request, puzzle: TitledPuzzle): Promise<PrintedPuzzle[]> {
  const assessment = await request('assess', puzzle.position);
  const solution = 'solution' in assessment ? assessment.solution : undefined;
  return [{ ...puzzle, rating: ratingOf(assessment), solution }];
}

export function sheetOfNew(request: Request, spec: PuzzleSpec, count: number): Promise<PrintedPuzzle[]> {
  return Promise.all(
    range(count).map(async (at) => {
      const made = await request('generate', { ...spec, seed: crypto.randomUUID() });
      return { ...made, title: `Puzzle ${at + 1}`, rating: spec.level };
    }),
  );
}
