import type { Level } from '../deduce/level';
import { leavesRoom, placingsOf } from '../design/design';
import { offersFor, type DesignOffer, type OfferFilter } from '../design/offers';
import { growAround } from './regions/around';
import type { Candidate } from './candidate';
import { levelGoal } from './goal';
import { seededRandom } from './random';

/** Divided by the number of squares, each is about an eighth of a second's work. */
const EFFORTS: Record<DesignOffer['kind'], Record<Level, number>> = {
  'no-touching': { easy: 2e6, medium: 1.8e6, hard: 1.5e6, expert: 1e6 },
  regions: { easy: 2e6, medium: 1.8e6, hard: 1e6, expert: 4e5 },
};

/** A design is offered only where each of these seeds gives a puzzle within one effort. */
export const PROVEN_SEEDS = ['first proof', 'second proof'];
/** Any other seed is given this many, and then a proven one stands in. So an offer never fails. */
const MOST_EFFORTS = 7;

export function tryDesign(
  { design, kind, size, level }: DesignOffer,
  seed: string,
  efforts = 1,
): Candidate | undefined {
  const placings = placingsOf(design, size).filter(leavesRoom);
  if (placings.length === 0) return undefined;
  return growAround(
    placings,
    { kind, goal: levelGoal(kind, size, level), effort: (efforts * EFFORTS[kind][level]) / size ** 2 },
    seededRandom(`${design.name} ${kind} ${size} ${level} ${seed}`),
  );
}

/** The smallest board of one of the designs that suit, which the seed chooses. */
export function pickOffer(wanted: OfferFilter, seed: string): DesignOffer | undefined {
  const offers = offersFor(wanted);
  const designs = [...new Set(offers.map(({ design }) => design))];
  const chosen = designs[seededRandom(`design ${seed}`)(Math.max(designs.length, 1))];
  return offers.find(({ design }) => design === chosen);
}

export function makeOffer(offer: DesignOffer, seed: string): Candidate | undefined {
  return (
    tryDesign(offer, seed, MOST_EFFORTS) ??
    tryDesign(offer, PROVEN_SEEDS[seededRandom(seed)(PROVEN_SEEDS.length)])
  );
}
