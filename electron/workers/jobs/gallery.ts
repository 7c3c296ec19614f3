import { emptyPosition, isEmpty, type Position, type Solution } from '@shared/board/position';
import { walk, type Slice, type Walk } from '@shared/gallery/slice';
import type { Countable, Page } from '@shared/requests/gallery';
import { complete, randomSolution } from '@shared/solver/search/completion';
import { countSolutions, quickCount } from '@shared/solver/count/count';
import { countDistinct } from '@shared/solver/list/distinct';
import { numberOf, solutionAt } from '@shared/solver/list/numbering';
import { randomSymmetric, sampleSymmetric, type Sample } from '@shared/solver/count/symmetric';
import type { Tally } from '@shared/solver/count/tally';
import { markBoards } from './mark-boards';
import { writeSolutions } from './write-solutions';

/** A walk pauses this often, to show what it has found and to hear whether it is still wanted. */
const WALK_MS = 40;

/** Numbering adds to a tally, so the tally goes back with the answer. Quick counts are not kept, and bring none. */
type Tallied<Input> = Input & { readonly tally?: Tally };

export const galleryJobs = {
  quickTotals(position: Position): { total: number; families?: number } | undefined {
    const total = complete(position).status === 'dead-end' ? 0n : quickCount(position);
    if (total === undefined) return undefined;
    const families = isEmpty(position) ? Number(countDistinct(position.size, total)) : undefined;
    return { total: Number(total), families };
  },

  sampleSymmetric: ({ position, turn }: Required<Countable>): Sample => sampleSymmetric(position, turn),

  walk(way: Walk): Slice {
    const until = performance.now() + WALK_MS;
    return walk(way, () => performance.now() > until);
  },

  solutionsFrom({
    position,
    tally = countSolutions(position),
    number,
    count,
  }: Tallied<Page>): [readonly Solution[], Tally] {
    const first = solutionAt(position, BigInt(number), tally);
    if (!first) throw new RangeError(`There is no solution number ${number}.`);
    const { solutions } = walk({ position, after: first, skip: 0, count }, () => false);
    return [[first, ...solutions].slice(0, count), tally];
  },

  numberSolution({ solution, tally }: Tallied<{ solution: Solution }>): [number, Tally] {
    const position = emptyPosition(solution.length);
    tally ??= countSolutions(position);
    return [Number(numberOf(position, solution, tally)), tally];
  },

  randomSolution: ({ position, turn }: Countable): Solution | undefined =>
    turn ? randomSymmetric(position, turn, Math.random) : randomSolution(position, Math.random),

  writeSolutions,
  markBoards,
};
