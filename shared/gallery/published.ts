import { isEmpty, type Position } from '../board/position';

export const PUBLISHED_SOURCE = 'OEIS A000170';

/** Totals that take too long to count at home. They are only ever shown: no count, number or export comes from them. */
const PUBLISHED: Partial<Record<number, bigint>> = {
  20: 39_029_188_884n,
  21: 314_666_222_712n,
  22: 2_691_008_701_644n,
  23: 24_233_937_684_440n,
  24: 227_514_171_973_736n,
  25: 2_207_893_435_808_352n,
  26: 22_317_699_616_364_044n,
  27: 234_907_967_154_122_528n,
};

export function publishedTotal(position: Position): bigint | undefined {
  return isEmpty(position) ? PUBLISHED[position.size] : undefined;
}
