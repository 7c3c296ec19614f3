// The arithmetic of an ID: one whole number whose digits each have their own base.

/**
 * A digit stands for `width` of the values below `base`, from `start` on. The wider it is, the less it adds
 * to the number, so likely things are cheap to write. This is known as an asymmetric numeral system.
 */
export interface Digit {
  readonly start: bigint;
  readonly width: bigint;
  readonly base: bigint;
}

export function plainDigit(value: number | bigint, base: number | bigint): Digit {
  return { start: BigInt(value), width: 1n, base: BigInt(base) };
}

/** One of several options, each as wide as its weight. */
export function weightedDigit(option: number, weights: readonly number[]): Digit {
  return { start: sum(weights.slice(0, option)), width: BigInt(weights[option]), base: sum(weights) };
}

/** Which of `total` places are chosen: how many, then that choice's rank among all choices of so many. */
export function choiceDigits(total: number, chosen: ReadonlySet<number>): Digit[] {
  let rank = 0n;
  walkChoices(total, chosen.size, (place, waysWithIt) => {
    if (!chosen.has(place)) rank += waysWithIt;
    return chosen.has(place);
  });
  return [plainDigit(chosen.size, total + 1), plainDigit(rank, binomial(total, chosen.size))];
}

/** The first digit is the least significant. */
export function numberOf(digits: readonly Digit[]): bigint {
  return digits.reduceRight(
    (higher, { start, width, base }) => (higher / width) * base + start + (higher % width),
    0n,
  );
}

/** Takes the digits off a number in the order that `numberOf` was given them. */
export class DigitReader {
  #number: bigint;

  constructor(number: bigint) {
    this.#number = number;
  }

  /** Whether every digit still to come is 0. */
  get done(): boolean {
    return this.#number === 0n;
  }

  plain(base: number): number {
    return Number(this.#take(BigInt(base)));
  }

  weighted(weights: readonly number[]): number {
    let offset = Number(this.#take(sum(weights)));
    let option = 0;
    while (offset >= weights[option]) offset -= weights[option++];
    this.#number = this.#number * BigInt(weights[option]) + BigInt(offset);
    return option;
  }

  choice(total: number): number[] {
    const count = this.plain(total + 1);
    let rank = this.#take(binomial(total, count));
    return walkChoices(total, count, (_, waysWithIt) => {
      if (rank < waysWithIt) return true;
      rank -= waysWithIt;
      return false;
    });
  }

  #take(base: bigint): bigint {
    const value = this.#number % base;
    this.#number /= base;
    return value;
  }
}

/** Chooses `count` places, telling `takes` how many of the choices that remain include each one. */
function walkChoices(
  total: number,
  count: number,
  takes: (place: number, waysWithIt: bigint) => boolean,
): number[] {
  const chosen: number[] = [];
  let ways = binomial(total, count);
  for (let place = 0; chosen.length < count; place++) {
    const waysWithIt = (ways * BigInt(count - chosen.length)) / BigInt(total - place);
    const taken = takes(place, waysWithIt);
    if (taken) chosen.push(place);
    ways = taken ? waysWithIt : ways - waysWithIt;
  }
  return chosen;
}

function binomial(total: number, count: number): bigint {
  let ways = 1n;
  for (let at = 0; at < count; at++) ways = (ways * BigInt(total - at)) / BigInt(at + 1);
  return ways;
}

function sum(weights: readonly number[]): bigint {
  return BigInt(weights.reduce((total, weight) => total + weight, 0));
}
