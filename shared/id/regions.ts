import { MAX_REGIONS, type Regions } from '../board/rules';
import { plainDigit, weightedDigit, type Digit, type DigitReader } from './digits';

// Every number here is part of the format: changing one would change what shared IDs mean.

const ID_KINDS: readonly Regions['kind'][] = ['regions', 'no-touching'];

/** What each reason to expect a region adds to its weight. */
const WEIGHTS = { any: 1, left: 32, above: 32, aboveRight: 8, unseen: 8 };

/** Regions are numbered as they first appear, so their letters make no difference. */
export function regionDigits({ kind, map }: Regions, size: number): Digit[] {
  const inOrder = [...new Set(map)];
  const digits = [plainDigit(ID_KINDS.indexOf(kind), ID_KINDS.length)];
  walkSquares(size, (at, weights) => {
    const region = inOrder.indexOf(map[at]);
    digits.push(weightedDigit(region, weights));
    return region;
  });
  return digits;
}

export function readRegions(digits: DigitReader, size: number): Regions {
  const kind = ID_KINDS[digits.plain(ID_KINDS.length)];
  return { kind, map: walkSquares(size, (_, weights) => digits.weighted(weights)) };
}

/** Asks for each square's region in reading order, with the weight of each region seen so far and of the next. */
function walkSquares(size: number, regionAt: (at: number, weights: number[]) => number): number[] {
  const map: number[] = [];
  let seen = 0;
  for (let at = 0; at < size * size; at++) {
    const weights = Array<number>(seen).fill(WEIGHTS.any);
    if (seen < MAX_REGIONS) weights.push(WEIGHTS.unseen);
    if (at % size > 0) weights[map[at - 1]] += WEIGHTS.left;
    if (at >= size) weights[map[at - size]] += WEIGHTS.above;
    if (at >= size && at % size < size - 1) weights[map[at - size + 1]] += WEIGHTS.aboveRight;
    map.push(regionAt(at, weights));
    seen = Math.max(seen, map[at] + 1);
  }
  return map;
}
