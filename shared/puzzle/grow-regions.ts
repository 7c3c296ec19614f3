import type { Random } from './random';
import { UNCLAIMED, type RegionMap } from './region-map';

/** How much a region wants a square, by the number of edges that they share. Filling nooks keeps shapes plain. */
const PULL = [0, 1, 3, 6, 6];
/** A region of one or two squares gives its queen away, so it grows first. */
const TINY_PULL = 20;
const OFFERS_PER_SQUARE = 5;

/** Grows the regions until they fill the board, and says whether they do. */
export function growRegions(map: RegionMap, random: Random): boolean {
  const { owners, queens } = map;
  const size = queens.length;
  const appetites = queens.map(() => 1 + random(4));
  /** For each square, a mask of the regions that it cannot join. That holds until squares are taken back. */
  const refusals = new Int32Array(owners.length);
  let hole: number | undefined;
  const stepsToHole = (square: number): number =>
    hole === undefined
      ? 0
      : Math.abs(Math.floor(square / size) - Math.floor(hole / size)) +
        Math.abs((square % size) - (hole % size));

  /** A square beside a region, drawn by weight from those nearest to the hole. */
  function drawOffer(): { square: number; region: number } | undefined {
    const offers: { square: number; region: number; upTo: number }[] = [];
    let [total, nearest] = [0, Infinity];
    for (let square = 0; square < owners.length; square++) {
      if (owners[square] !== UNCLAIMED || stepsToHole(square) > nearest) continue;
      for (const other of map.neighbours[square]) {
        const region = owners[other];
        if (region === UNCLAIMED || refusals[square] & (1 << region)) continue;
        if (stepsToHole(square) < nearest) [offers.length, total, nearest] = [0, 0, stepsToHole(square)];
        total +=
          appetites[region] * PULL[map.contacts(square, region)] * (map.areas[region] < 3 ? TINY_PULL : 1);
        offers.push({ square, region, upTo: total });
      }
    }
    const drawn = total > 0 ? random(total) : 0;
    return offers.find(({ upTo }) => drawn < upTo);
  }

  for (let offers = 0; offers < OFFERS_PER_SQUARE * owners.length; offers++) {
    const offer = drawOffer();
    if (offer) {
      if (!map.offer(offer.square, offer.region)) refusals[offer.square] |= 1 << offer.region;
      else if (offer.square === hole) hole = undefined;
      continue;
    }
    const holes = [...owners.keys()].filter((square) => owners[square] === UNCLAIMED);
    if (holes.length === 0) return true;
    // A square fits nowhere. Take back all round it, and whatever that cuts off, and grow towards it first.
    hole = holes[random(holes.length)];
    const reach = 1 + random(3);
    const kept = map.reachedFrom(queens, (square) => stepsToHole(square) > reach);
    owners.forEach((owner, square) => {
      if (owner !== UNCLAIMED && !kept.has(square)) map.release(square);
    });
    refusals.fill(0);
  }
  return false;
}
