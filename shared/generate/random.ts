import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives a whole number from 0 to `count` − 1. */
export type Random = (count: number) => number;

/** The same text gives the same numbers on every machine. */
export function seededRandom(seed: string): Random {
  // FNV-1a, as the generator takes a 32-bit seed.
  let hash = 0x811c9dc5;
  for (let at = 0; at < seed.length; at++) hash = Math.imul(hash ^ seed.charCodeAt(at), 0x01000193);
  const generator = xoroshiro128plus(hash);
  // Its first numbers stay close to the seed.
  generator.jump();
  // `| 0` makes it a small integer to the engine, which keeps the deducer's tables on their fast path.
  return (count) => uniformInt(generator, 0, count - 1) | 0;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(random(left.length), 1)[0]);
}
