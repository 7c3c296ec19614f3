import { squareAt, stepsBetween } from '../../board/square';
import { flood } from '../../design/painting';
import type { Random } from '../random';
import { UNCLAIMED, type RegionMap } from './region-map';

/** How much a region wants a square, by the number of edges that they share. Filling nooks keeps shapes plain. */
const PULL = [0, 1, 3, 6, 6];
/** A region of one or two squares gives its queen away, so it grows first. */
const TINY_PULL = 20;
const OFFERS_PER_SQUARE = 8;

interface Offer {
  readonly square: number;
  readonly region: number;
  readonly weight: number;
}

/**
 * Grows the regions until they fill the board, and says whether they do. It gives up when the squares that fit
 * nowhere, and the times that it has started afresh round one, come to more than its `patience`.
 */
export function growRegions(map: RegionMap, random: Random, patience: number): boolean {
  const { owners, queens } = map;
  const size = queens.length;
  const appetites = queens.map(() => 1 + random(4));
  /** For each square, a mask of the regions that it cannot join. That holds until squares are taken back. */
  const refusals = new Int32Array(owners.length).fill(map.locked);
  /** How far each square is from the hole that is to be filled first. All are 0 while there is none. */
  const steps = new Int32Array(owners.length);
  let hole: number | undefined;

  for (let offers = 0; offers < OFFERS_PER_SQUARE * owners.length; offers++) {
    const offer = drawOffer(map, appetites, refusals, steps, random);
    if (offer) {
      if (!map.offer(offer.square, offer.region)) refusals[offer.square] |= 1 << offer.region;
      else if (offer.square === hole) steps.fill(0);
      continue;
    }
    const holes = [...owners.keys()].filter((square) => owners[square] === UNCLAIMED);
    if (holes.length === 0) return true;
    if (holes.length > patience--) return false;
    // A square fits nowhere. Take back all round it, and whatever that cuts off, and grow towards it first.
    hole = holes[random(holes.length)];
    for (const square of owners.keys())
      steps[square] = stepsBetween(squareAt(square, size), squareAt(hole, size));
    const reach = 1 + random(3);
    const kept = flood(queens, owners, map.neighbours, (square) => steps[square] > reach);
    owners.forEach((owner, square) => {
      if (owner !== UNCLAIMED && !kept.has(square)) map.release(square);
    });
    refusals.fill(map.locked);
  }
  return false;
}

/** An unclaimed square and a region beside it, drawn by weight from those with the fewest `steps`. */
function drawOffer(
  map: RegionMap,
  appetites: readonly number[],
  refusals: Int32Array,
  steps: Int32Array,
  random: Random,
): Offer | undefined {
  const { owners, neighbours, areas } = map;
  let offers: Offer[] = [];
  for (let square = owners.indexOf(UNCLAIMED); square >= 0; square = owners.indexOf(UNCLAIMED, square + 1)) {
    for (let side = 0; side < neighbours[square].length; side++) {
      const region = owners[neighbours[square][side]];
      if (region === UNCLAIMED || refusals[square] & (1 << region)) continue;
      const further = offers.length > 0 ? steps[square] - steps[offers[0].square] : 0;
      if (further > 0) continue;
      if (further < 0) offers = [];
      const weight =
        appetites[region] * PULL[map.contacts(square, region)] * (areas[region] < 3 ? TINY_PULL : 1);
      offers.push({ square, region, weight });
    }
  }
  if (offers.length === 0) return undefined;
  let drawn = random(offers.reduce((total, { weight }) => total + weight, 0));
  return offers.find(({ weight }) => (drawn -= weight) < 0);
}
