import { emptyPosition, isEmpty, type Solution } from '@shared/board/position';
import { walk, type Slice, type Walk } from '@shared/gallery/slice';
import type { Countable, Counted, Page } from '@shared/requests/gallery';
import { complete, randomSolution } from '@shared/solver/search/completion';
import { countSolutions, MAPPING_COST, quickCount, sumOf } from '@shared/solver/count/count';
import { estimate, type Estimate } from '@shared/solver/count/estimate';
import { countDistinct } from '@shared/solver/list/distinct';
import { solutionNumber, solutionAt } from '@shared/solver/list/numbering';
import { randomSymmetric, sampleSymmetric } from '@shared/solver/count/symmetric';
import { emptySum, heatOf, type Sum, type Tally } from '@shared/solver/count/tally';
import { markBoards } from './mark-boards';
import { writeSolutions } from './write-solutions';

/** A walk pauses this often, to show what it has found and to hear whether it is still wanted. */
const WALK_MS = 40;

/** Numbering adds to a tally, so the tally goes back with the answer. Quick counts are not kept, and bring none. */
type Tallied<Input> = Input & { readonly tally?: Tally };

function summarise({ position, turn, sum }: Countable & { readonly sum: Sum }): Counted {
  const families = isEmpty(position) && !turn ? Number(countDistinct(position.size, sum.total)) : undefined;
  return { total: Number(sum.total), families, heat: heatOf(position, sum) };
}

export const galleryJobs = {
  /** The count if it takes only a moment, or else an estimate. */
  survey({ position, turn }: Countable): Counted | Estimate {
    if (turn) {
      const { sum, ...guess } = sampleSymmetric(position, turn);
      return sum ? summarise({ position, turn, sum }) : guess;
    }
    if (complete(position).status === 'dead-end')
      return summarise({ position, sum: emptySum(position, true) });
    if (quickCount(position) !== undefined) return summarise({ position, sum: sumOf(position, true) });
    const { total, seconds } = estimate(position);
    return { total, seconds: seconds * MAPPING_COST };
  },

  summarise,

  walk(way: Walk): Slice {
    const until = performance.now() + WALK_MS;
    return walk(way, () => performance.now() > until);
  },

  solutionsFrom(page: Tallied<Page>): [readonly Solution[], Tally] {
    const { position, number, count, tally = countSolutions(position) } = page;
    const first = solutionAt(position, BigInt(number), tally);
    if (!first) throw new RangeError(`There is no solution number ${number}.`);
    const { solutions } = walk({ position, after: first, skip: 0, count }, () => false);
    return [[first, ...solutions].slice(0, count), tally];
  },

  numberSolution({ solution, tally }: Tallied<{ solution: Solution }>): [number, Tally] {
    const position = emptyPosition(solution.length);
    tally ??= countSolutions(position);
    return [Number(solutionNumber(position, solution, tally)), tally];
  },

  randomSolution: ({ position, turn }: Countable): Solution | undefined =>
    turn ? randomSymmetric(position, turn, Math.random) : randomSolution(position, Math.random),

  writeSolutions,
  markBoards,
};
