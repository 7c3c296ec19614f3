import { isEmpty, type Position, type Solution } from '@shared/board/position';
import { KIND_NAMES, kindOf } from '@shared/board/rules';
import { sizeName } from '@shared/board/size';
import type { List } from '@shared/gallery/list';
import type { Turn } from '@shared/solver/count/turn';
import { groupDigits, plural } from '@shared/words';
import { symmetryOf, tagOf } from '../words';

export interface PosterContent {
  readonly title: string;
  readonly subtitle: string;
  readonly position: Position;
  readonly boards: readonly { solution: Solution; tag: string; turn?: Turn }[];
}

/** `first` is the number of the first solution in the list, and `total` the list's length if that is known. */
export function posterOf(
  list: List,
  solutions: readonly Solution[],
  first: number,
  total?: number,
): PosterContent {
  const { position, distinct, turn } = list;
  const noun: [string, string?] = distinct
    ? ['family', 'families']
    : [turn ? 'symmetric solution' : 'solution'];
  const count = solutions.length;
  const board = position.regions
    ? `${sizeName(position.size)} ${KIND_NAMES[kindOf(position)]}`
    : sizeName(position.size);
  const title =
    count === total
      ? `The ${plural(count, ...noun)}`
      : total
        ? `${groupDigits(count)} of ${plural(total, ...noun)}`
        : plural(count, ...noun);
  return {
    title: `${title} of ${isEmpty(position) ? board : `this ${board} board`}`,
    subtitle: subtitleOf(list),
    position,
    boards: solutions.map((solution, at) => ({
      solution,
      tag: tagOf(list, first - 1 + at),
      turn: symmetryOf(position, solution),
    })),
  };
}

export function posterOfOne(position: Position, solution: Solution): PosterContent {
  return {
    title: `A solution of ${sizeName(position.size)}`,
    subtitle: subtitleOf({ position }),
    position,
    boards: [{ solution, tag: '', turn: symmetryOf(position, solution) }],
  };
}

function subtitleOf({ position, distinct, turn }: List): string {
  if (distinct) return 'Every solution is one of the families, turned or mirrored.';
  if (turn) return `Each looks the same after a ${turn} turn.`;
  if (position.regions) return 'One queen in every row, column and region.';
  return `${plural(position.size, 'queen')}, and no two in a row, column or diagonal.`;
}
